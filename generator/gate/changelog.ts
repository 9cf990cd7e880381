import { posix } from "node:path";
import type { Tree } from "../model/tree.js";

const NAMES = ["CHANGELOG.md", "Changelog.md", "changelog.md", "CHANGELOG.mdx", "changelog.mdx", "CHANGES.md"];
const SECTION = /^#+ +(?:change ?log|changes|revision history|revisions)\b/im;
const COUNT = /(?<=[a-z] )(?<!(?:revision|rev|version|to) )\d+(?= [a-z])|#\d+/gi;

/** The lines of every changelog that can speak for a document: its own section, and the files beside and above it. */
export function changelogLines(tree: Tree, document: string): string[] {
  const text = tree.read(document) ?? "";
  const section = text.search(SECTION);
  const texts = section < 0 ? [] : [text.slice(section).replace(/^(`{3,}|~{3,}).*?^\1/gms, "")];
  for (let folder = document; folder !== "."; ) {
    folder = posix.dirname(folder);
    texts.push(...NAMES.map((name) => tree.read(posix.join(folder, name)) ?? ""));
  }
  return texts.flatMap((changelog) => changelog.split("\n"));
}

/** Whether a line names the revision: `2` is in `Revision 2 adds`, and not in `2026`, `1.2.0` or `Fixed 2 typos`. */
export function mentions(line: string, revision: string): boolean {
  const words = line.replace(COUNT, "").match(/[\w.-]+/g) ?? [];
  return words.some((word) => [revision, `v${revision}`, `r${revision}`].includes(word.replace(/^[.-]+|[.-]+$/g, "")));
}
