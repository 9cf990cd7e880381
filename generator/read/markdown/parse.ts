import type { Nodes, Root, RootContent } from "mdast";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmTable } from "micromark-extension-gfm-table";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { chunksOf } from "./chunks.js";
import { type Line, scanLines } from "./scan.js";

// MDX indents fences and sets them directly under JSX tags, where CommonMark would see code or raw HTML.
const MDX = { disable: { null: ["codeIndented", "htmlFlow"] } };
const withoutTables = unified().use(remarkParse).data("micromarkExtensions", [MDX]).freeze();
const withTables = unified()
  .use(remarkParse)
  .data("micromarkExtensions", [MDX, gfmTable()])
  .data("fromMarkdownExtensions", [gfmTableFromMarkdown()])
  .freeze();

const DEFINITION = /^\s*\[([^[\]]+)\]:/;
const LABEL = /\[([^[\]]+)\]/g;

/**
 * Parses Markdown or MDX. Front matter, comments, `:::` markers and lines of JSX tags are left out. Of a node's
 * position, only the lines are meaningful. Throws an `ExtgenError` if the document is past a limit.
 */
export function parseMarkdown(text: string, file: string): Root {
  const lines = scanLines(text, file);
  const defined = new Set(lines.flatMap((line) => DEFINITION.exec(line.text)?.slice(1).map(labelKey) ?? []));
  const children: RootContent[] = [];
  for (const chunk of chunksOf(lines, file)) children.push(...parseChunk(chunk, defined));
  return { type: "root", children };
}

function parseChunk(lines: Line[], defined: Set<string>): RootContent[] {
  const text = lines.map((line) => line.text).join("\n");
  // A reference is a link only if its definition is in sight, and that may be in another chunk.
  const used = defined.size === 0 ? [] : [...text.matchAll(LABEL)].map(([, label = ""]) => labelKey(label));
  const standIns = [...new Set(used)].flatMap((label) => (defined.has(label) ? `\n\n[${label}]: #` : [])).join("");
  const { children } = (text.includes("|") ? withTables : withoutTables).parse(text + standIns);

  const restore = (node: Nodes): void => {
    const { position } = node;
    if (position) {
      const first = lines[position.start.line - 1];
      if (node.type === "code") node.value = first?.body ?? node.value;
      position.start.line = first?.number ?? 1;
      position.end.line = (lines[position.end.line - 1] ?? lines.at(-1))?.number ?? 1;
    }
    if ("children" in node) node.children.forEach(restore);
  };
  const own = children.filter((node) => (node.position?.start.line ?? 0) <= lines.length);
  own.forEach(restore);
  return own;
}

function labelKey(label: string): string {
  return label.trim().replace(/\s+/g, " ").toLowerCase();
}
