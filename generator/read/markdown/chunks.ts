import { TABLE_RULE } from "./cells.js";
import { marksIn } from "./density.js";
import type { Line } from "./scan.js";

/** A chunk ends at the first boundary between top-level blocks after this many lines. */
const USUAL_LINES = 100;
/** Past this, a list, table or paragraph is cut in two. */
const MOST_LINES = 400;
/** Past this, a paragraph is cut in two. */
const USUAL_MARKS = 400;

const LIST_ITEM = /^(?:[-*+]|\d{1,9}[.)])(?:\s|$)/;

/** Cuts a document into pieces that parse on their own, since the parser's time grows with the square of its input. */
export function* chunksOf(lines: Line[]): Generator<Line[]> {
  let chunk: Line[] = [];
  let tableHead: Line[] = [];
  let marks = 0;
  let afterBlank = true;
  for (const line of lines) {
    const { text } = line;
    const blank = text.trim() === "";
    if (blank || line.body !== undefined || text.startsWith("#")) tableHead = [];
    if (afterBlank || tableHead.length > 0 || LIST_ITEM.test(text.trimStart())) marks = 0;

    const atBoundary = afterBlank && /^\S/.test(text) && !LIST_ITEM.test(text);
    const overfull = (chunk.length >= MOST_LINES || marks > USUAL_MARKS) && !line.closesFence && !TABLE_RULE.test(text);
    if (overfull || (atBoundary && chunk.length >= USUAL_LINES)) {
      yield chunk;
      chunk = [...tableHead];
      marks = 0;
    }
    chunk.push(line);
    if (tableHead.length === 0 && !afterBlank && TABLE_RULE.test(text)) tableHead = chunk.slice(-2);
    marks += marksIn(text);
    afterBlank = blank;
  }
  yield chunk;
}
