import type { Code } from "mdast";
import { type Sentence, splitSentences } from "../markdown/sentences.js";

/** A paragraph of comment, and the field that it describes. */
export interface Comment {
  sentences: Sentence[];
  field: string | undefined;
}

/** Strings come first so that the `//` of a URL opens no comment. */
const STRING_OR_COMMENT =
  /"(?:[^"\\\n]|\\.)*"?|(?<!\w)'(?:[^'\\\n]|\\.)*'?|\/\*[\s\S]*?(?:\*\/|$)|(?<![:\w])\/\/.*|(?<!\S)#[ \t].*/g;
const FIELD = /^\s*(?:readonly )?["']?([\w$./-]+)["']?\??:/;
/** A blank line, a bullet or a JSDoc tag starts a new paragraph. */
const PARAGRAPH_START = /^(?:$|[-*] |\d+\. |@\w+)/;

interface CommentLine {
  text: string;
  /** Counted from 0 within the block. */
  row: number;
  afterCode: boolean;
}

/** The comments of a code block, in the syntax of JSONC, TypeScript, Python or YAML. */
export function commentsOf(block: Code): Comment[] {
  const rows = block.value.split("\n");
  const firstLine = (block.position?.start.line ?? 0) + 1;
  return adjacentRuns(commentLines(block.value, rows)).flatMap((run) => {
    const [first] = run;
    const codeRow = first.afterCode ? first.row : first.row + run.length;
    const field = FIELD.exec(rows[codeRow] ?? "")?.[1];
    return splitBefore(run, ({ text }) => PARAGRAPH_START.test(text)).map((lines) => {
      const text = lines.map(({ text }) => text.replace(PARAGRAPH_START, "").replaceAll("**", "")).join("\n");
      return { field, sentences: splitSentences(text, firstLine + lines[0].row) };
    });
  });
}

function commentLines(code: string, rows: string[]): CommentLine[] {
  const lines: CommentLine[] = [];
  let row = 0;
  let rowStart = 0;
  for (const { 0: match, index } of code.matchAll(STRING_OR_COMMENT)) {
    if (/^["']/.test(match)) continue;
    while (rowStart + (rows[row]?.length ?? 0) < index) rowStart += (rows[row++]?.length ?? 0) + 1;
    const afterCode = /\S/.test(code.slice(rowStart, index));
    for (const [offset, text] of match.replace(/\*\/$/, "").split("\n").entries()) {
      const bare = text.replace(/^\s*(?:\/\/+|\/\*+|\*(?!\*)|#)/, "").trim();
      lines.push({ text: bare, row: row + offset, afterCode: afterCode && offset === 0 });
    }
  }
  return lines;
}

/** Lines that follow one another with no code between them are one comment. */
function adjacentRuns(lines: CommentLine[]): Run[] {
  return splitBefore(lines, (line, previous) => line.afterCode || previous.afterCode || line.row > previous.row + 1);
}

type Run = [CommentLine, ...CommentLine[]];

function splitBefore(lines: CommentLine[], starts: (line: CommentLine, previous: CommentLine) => boolean): Run[] {
  const runs: Run[] = [];
  for (const [index, line] of lines.entries()) {
    const previous = lines[index - 1];
    if (previous && !starts(line, previous)) runs.at(-1)?.push(line);
    else runs.push([line]);
  }
  return runs;
}
