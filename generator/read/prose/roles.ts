import type { Side } from "../../model/declarations.js";
import type { Block, Section } from "../markdown/outline.js";
import { LONGEST_CLUE } from "./text.js";

/** "The Store is an MCP server", or "the supervisor (the MCP client)". */
const DEFINITION =
  /\b([A-Za-z]{3,40}?)s?(?: \(\w+\))? (?:is |are |acts? as |\()(?:an? |the )?MCP (client|server)s?\b(?!['’])/g;

type Roles = Map<string, Side | undefined>;

const rolesByDocument = new WeakMap<Section, Roles>();

/** A text of `block`'s document, with "client" or "server" for each role that the document defines as one. */
export function withSidesForRoles(text: string, block: Block): string {
  const roles = rolesIn(block);
  if (roles.size === 0) return text;
  return text.replace(/`[^`]*`|\b([A-Za-z]+?)s?\b/g, (whole, word = "") => roles.get(word.toLowerCase()) ?? whole);
}

function rolesIn(block: Block): Roles {
  let root = block.section;
  while (root.parent) root = root.parent;
  const roles = rolesByDocument.get(root) ?? definedFrom(firstBlock(block));
  rolesByDocument.set(root, roles);
  return roles;
}

function firstBlock(block: Block): Block {
  let first = block;
  while (first.previous) first = first.previous;
  return first;
}

function definedFrom(first: Block): Roles {
  const roles: Roles = new Map();
  for (let block: Block | undefined = first; block; block = block.next) {
    const sentences = block.text.includes("MCP") ? block.sentences : [];
    const definitions = sentences.flatMap(({ text }) => [...text.slice(0, LONGEST_CLUE).matchAll(DEFINITION)]);
    for (const [, word = "", side] of definitions) {
      const role = word.toLowerCase();
      // A gateway may be both.
      roles.set(role, roles.has(role) && roles.get(role) !== side ? undefined : (side as Side));
    }
  }
  return roles;
}
