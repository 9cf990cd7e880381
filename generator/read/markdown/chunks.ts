import { refuse } from "../../model/error.js";
import { tooLarge } from "../../schema/rules/too-large.js";
import type { Line } from "./scan.js";

/** A chunk ends at the first boundary between top-level blocks after this many lines. */
const USUAL_LINES = 100;
/** Past this, a list, table or paragraph is cut in two. */
const MOST_LINES = 1000;
/** Marks that may open emphasis, a link or a tag: each is matched against all the others in its paragraph. */
const MARKS = /\*+|(?<![^\W_])_+|_+(?![^\W_])|[[<]/g;
const USUAL_MARKS = 400;
const MOST_MARKS_ON_A_LINE = 2000;

const LIST_ITEM = /^(?:[-*+]|\d{1,9}[.)])(?:\s|$)/;
const TABLE_RULE = /^(?=.*\|)(?=.*-)[\s>|:-]+$/;

/** Cuts a document into pieces that parse on their own, since the parser's time grows with the square of its input. */
export function* chunksOf(lines: Line[], file: string): Generator<Line[]> {
  let chunk: Line[] = [];
  let tableHead: Line[] = [];
  let marks = 0;
  let afterBlank = true;
  for (const line of lines) {
    const { text } = line;
    const ownMarks = text.match(MARKS)?.length ?? 0;
    if (ownMarks > MOST_MARKS_ON_A_LINE) {
      const message = `This line has more than ${MOST_MARKS_ON_A_LINE} marks of emphasis, links and tags.`;
      refuse(tooLarge, message, { file, line: line.number });
    }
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
    marks += ownMarks;
    afterBlank = blank;
  }
  yield chunk;
}
