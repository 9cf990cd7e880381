import type { Side } from "../../model/declarations.js";
import { type Block, isBlock, rowsOf } from "../markdown/outline.js";
import { oncePerDocument } from "./document.js";
import { LONGEST_CLUE } from "./text.js";

const ROLE = String.raw`(?<![\p{L}])(?<role>\p{L}{2,40}?)s?`;
const SIDE = String.raw`(?<side>[Cc]lient|[Ss]erver)s?(?!['’\w])`;
/** "(VEN)", or ", a controller,". */
const REMARK = String.raw`(?: \(\w+\)|, an? [^,]{1,60},)?`;
const IS = String.raw`(?: |, which | shall )(?:is(?: itself)?|are|acts? as|plays|runs? as(?: \w+)?) |,? acting as `;

/** The ways in which a sentence says which side a role is. */
const DEFINITIONS = [
  // "The Store is an MCP server", "the supervisor (the MCP client)", or "a *desk*: an MCP server"
  String.raw`${ROLE}${REMARK}(?:${IS}| ?[(（]|\**: )(?:an? |the |our )?(?:\w+['’]s )?MCP ${SIDE}`,
  // "The Store is the server and…", "the Store, as the server,", or "the Store (server)"
  String.raw`${ROLE}(?: is the | are the |, as the | \((?:the )?)${SIDE}(?=[.,;)]| and )`,
  // "Store: the party that keeps books, acting as a server"
  String.raw`^[\d. ]*"?(?:\p{L}+ )?${ROLE}"?(?::| means) .*\bacting as (?:an? |the )?(?:MCP )?${SIDE}`,
].map((pattern) => new RegExp(pattern, "gu"));
const SIDE_ALONE = /^(?:MCP )?(client|server)$/i;
const PRONOUNS = new Set(["it", "thi", "that", "which", "who", "one", "other", "in", "shall", "client", "server"]);

type Roles = Map<string, Side | undefined>;

/** A text of `block`'s document, with "client" or "server" for each role that the document defines as one. */
export function withSidesForRoles(text: string, block: Block): string {
  const roles = rolesIn(block);
  if (roles.size === 0) return text;
  return text.replace(/`[^`]*`|\b([A-Za-z]+?)s?\b/g, (whole, word = "") => roles.get(word.toLowerCase()) ?? whole);
}

const rolesIn = oncePerDocument(definedFrom);

function definedFrom(first: Block): Roles {
  const roles: Roles = new Map();
  for (let block: Block | undefined = first; block; block = block.next) {
    for (const { role: word = "", side: written = "" } of [...inSentences(block), ...inRows(block)]) {
      const [role, side] = [word.toLowerCase(), written.toLowerCase() as Side];
      // A gateway may be both.
      if (!PRONOUNS.has(role)) roles.set(role, roles.has(role) && roles.get(role) !== side ? undefined : side);
    }
  }
  return roles;
}

interface Definition {
  role?: string | undefined;
  side?: string | undefined;
}

function inSentences({ sentences }: Block): Definition[] {
  return sentences
    .filter(({ text }) => /MCP [CcSs]|(?:the |\(|as an? )(?:client|server)(?:[.,;)]| and | under )/.test(text))
    .flatMap(({ text }) => DEFINITIONS.flatMap((pattern) => [...text.slice(0, LONGEST_CLUE).matchAll(pattern)]))
    .map(({ groups = {} }) => groups);
}

/** A table that has a role in its first column, and the side alone under a title such as "MCP role". */
function inRows(block: Block): Definition[] {
  const [header, ...rows] = isBlock(block, "table") ? rowsOf(block.node) : [];
  const column = header?.cells.findIndex((title, index) => index > 0 && title.includes("MCP")) ?? -1;
  return rows.flatMap(({ cells }) => {
    const [, side] = SIDE_ALONE.exec(cells[column] ?? "") ?? [];
    return side ? { role: /(\w+?)s?$/.exec(cells[0] ?? "")?.[1], side } : [];
  });
}
