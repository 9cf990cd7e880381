import type { Line } from "./scan.js";

/** The line under a table's header. */
export const TABLE_RULE: RegExp = /^(?=.*\|)(?=.*-)[\s>|:-]+$/;

const PIPE = /(?<!\\)\|/g;

/** Markdown ends a cell at a `|` even inside a code span. Where that gives a row too many cells, the span stays whole. */
export function withWholeCells(lines: Line[]): Line[] {
  let width = 0;
  return lines.map((line) => {
    const { text } = line;
    if (!text.includes("|")) width = 0;
    else if (width === 0 && TABLE_RULE.test(text)) width = cellCount(text);
    if (width === 0 || cellCount(text) <= width) return line;
    return { ...line, text: text.replace(/`[^`]+`/g, (span) => span.replace(PIPE, "\\|")) };
  });
}

function cellCount(row: string): number {
  const inner = row
    .trim()
    .replace(/^[\s>]*\|/, "")
    .slice(0, -1);
  return inner.split(PIPE).length;
}
