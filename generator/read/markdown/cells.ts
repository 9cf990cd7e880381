import type { Place } from "../../model/place.js";
import { blocksOf, lineOf, type Outline } from "./outline.js";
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

/** The rows that, as they are written, have more cells than their header. */
export function overfullRows(outline: Outline): Place[] {
  const { file, lines } = outline;
  return blocksOf(outline, "table").flatMap(({ node: { children: rows } }) => {
    const width = rows[0]?.children.length ?? 0;
    return rows.map(lineOf).flatMap((line) => (cellCount(lines[line - 1] ?? "") > width ? { file, line } : []));
  });
}

function cellCount(row: string): number {
  const inner = row
    .trim()
    .replace(/^[\s>]*\|/, "")
    .slice(0, -1);
  return inner.split(PIPE).length;
}
