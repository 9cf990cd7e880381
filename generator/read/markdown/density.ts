import { refuse } from "../../model/error.js";
import { tooLarge } from "../../schema/rules/too-large.js";
import type { Line } from "./scan.js";

const MARKS = /\*+|`+|(?<![^\W_])_+|_+(?![^\W_])|[[<|]/g;
const LIST_MARKERS = /^(?:[\s>]*(?:[-*+]|\d+[.)])\s){1,40}/;
const MOST_ON_A_LINE = 2000;
/** Several times what a real document at the limit on size has. */
const MOST_IN_ALL = 800_000;

/** Counts what may open emphasis, code, a link, a tag or a cell. The parser weighs each against its neighbours. */
export function marksIn(text: string): number {
  return text.match(MARKS)?.length ?? 0;
}

/** Refuses, before it is parsed, a document whose tree would take time or memory out of proportion to its size. */
export function checkDensity(lines: Line[], file: string): void {
  let total = 0;
  for (const { text, number: line } of lines) {
    const marks = marksIn(text);
    if (marks > MOST_ON_A_LINE)
      refuse(tooLarge, `This line has more than ${MOST_ON_A_LINE} marks of markup.`, { file, line });
    const items = LIST_MARKERS.exec(text)?.[0].match(/[-*+.)]/g)?.length ?? 0;
    total += 1 + marks + 2 * items;
    if (total > MOST_IN_ALL)
      refuse(tooLarge, `The document has more than ${MOST_IN_ALL} lines and marks of markup.`, { file, line });
  }
}
