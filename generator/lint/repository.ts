import { posix } from "node:path";
import { OFFICIAL_PREFIX } from "../core/methods.js";
import type { Extension } from "../model/extension.js";
import { prefixOf } from "../model/identifier.js";
import type { Tree } from "../model/tree.js";

/** Reserved for MCP by its second label, and not the one prefix that MCP uses. */
export function isForbiddenPrefix(prefix: string): boolean {
  return /^[^.]+\.(?:modelcontextprotocol|mcp)(?:\.|$)/i.test(prefix) && prefix !== OFFICIAL_PREFIX;
}

/**
 * How far MCP's rules for its own extensions bind a document:
 * - `official`: it has MCP's prefix, in a repository named or laid out like MCP's.
 * - `proposal`: a SEP, which comes before the extension has a repository.
 * - `claimed`: it has MCP's prefix, and nothing else shows that it is MCP's.
 * - `independent`: another vendor's extension, or a description of one of MCP's that links to the original.
 */
export type Standing = "official" | "proposal" | "claimed" | "independent";

const LINK_TO_MCP = /https:\/\/(?:(?:[\w-]+\.)?modelcontextprotocol\.io|github\.com\/modelcontextprotocol)\//;

export function standingOf({ id, file }: Extension, tree: Tree): Standing {
  const folders = posix.dirname(file).toLowerCase().split("/");
  if (folders.includes("seps")) return "proposal";
  if (prefixOf(id) !== OFFICIAL_PREFIX) return "independent";
  if (/^(?:experimental-)?ext-/.test(tree.name) || folders[0] === "specification") return "official";
  return LINK_TO_MCP.test(tree.read(file) ?? "") ? "independent" : "claimed";
}

/** Whether the document presents itself as the home of one of MCP's own extensions. */
export function speaksForMcp(standing: Standing): boolean {
  return standing === "official" || standing === "claimed";
}

const ENDINGS = [".md", "", ".txt", ".mdx", ".rst"];

/** Files such as README or LICENSE, in the usual spellings, in the folders that hold `document`. Nearest first. */
export function filesAround(tree: Tree, document: string, ...names: string[]): string[] {
  const spellings = names
    .flatMap((name) => [name, name.toLowerCase(), name.charAt(0) + name.slice(1).toLowerCase()])
    .flatMap((name) => ENDINGS.map((ending) => name + ending));
  const parts = document.split("/");
  const folders = parts.map((_, index) => parts.slice(0, -1 - index).join("/"));
  return [...folders, ".github", "docs"]
    .flatMap((folder) => spellings.map((name) => posix.join(folder, name)))
    .filter((path) => tree.kind(path) === "file");
}

export function anyMatches(tree: Tree, files: string[], pattern: RegExp): boolean {
  return files.some((file) => pattern.test(tree.read(file) ?? ""));
}

const GROUP = /\b(?:[Ww]orking|[Ii]nterest)[\s_-]*[Gg]roups?\b|\b[WI]G\b/;

/** Whether the spec, a README or MAINTAINERS.md names a working group or interest group. */
export function namesGroup(tree: Tree, { file, pages }: Extension): boolean {
  return anyMatches(tree, [...pages, ...filesAround(tree, file, "README", "MAINTAINERS")], GROUP);
}
