import type { Root } from "mdast";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmTable } from "micromark-extension-gfm-table";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { plainLines } from "./mask.js";

// MDX indents fences and sets them directly under JSX tags, where CommonMark would see code or raw HTML.
const markdown = unified()
  .use(remarkParse)
  .data("micromarkExtensions", [{ disable: { null: ["codeIndented", "htmlFlow"] } }, gfmTable()])
  .data("fromMarkdownExtensions", [gfmTableFromMarkdown()])
  .freeze();

/**
 * Parses Markdown or MDX. Front matter, comments, `:::` markers and lines of JSX tags are left out, and every node
 * keeps its line. Throws an `ExtgenError` with a located finding if the document is past a limit.
 */
export function parseMarkdown(text: string, _file: string): Root {
  return markdown.parse(
    plainLines(text)
      .map((line) => line.text)
      .join("\n"),
  );
}
