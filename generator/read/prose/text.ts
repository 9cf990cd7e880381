import { type Outline, sentencesOrRows } from "../markdown/outline.js";

/** Clues are looked for in this much of a sentence, which bounds what a pattern can cost. */
export const LONGEST_CLUE = 600;

/** Words further from a name than this say nothing about it. The bound also keeps a long sentence linear. */
export const REACH = 200;

/** The contents of the code spans in a text. */
export function codeSpans(text: string): string[] {
  return [...text.matchAll(/`([^`]+)`/g)].map(([, span = ""]) => span.trim());
}

/** The same for all the sentences and rows of a document. */
export function codeSpansOn({ blocks }: Outline): string[] {
  return blocks.flatMap((block) => sentencesOrRows(block, " ")).flatMap(({ text }) => codeSpans(text));
}

/** The `a` of `{ "a": 1 }`; undefined for a code span that is no object. */
export function firstMemberIn(code: string): string | undefined {
  return /^\{\s*"?(\w+)"?\s*:/.exec(code)?.[1];
}

export function around(
  text: string,
  start: number,
  end: number,
  reach: number = REACH,
): { before: string; after: string } {
  return { before: text.slice(Math.max(0, start - reach), start), after: text.slice(end, end + reach) };
}

export function unquoted(code: string): string {
  return code.trim().replace(/^(["'])([^"']*)\1$/, "$2");
}

/** A text without its code spans, in which words would mislead. */
export function withoutCode(text: string): string {
  return text.replace(/`[^`]*`/g, "`");
}

/** The same with every character in its place, so that what is found in it can be cut from the text. */
export function maskingCode(text: string): string {
  return text.replace(/`[^`]*`/g, (span) => "`".repeat(span.length));
}

/** A text without what stands in parentheses. */
export function withoutRemarks(text: string): string {
  return text.replace(/\([^()]*\)/g, "");
}

/** The words of a text, without its code spans. */
export function plainWords(text: string): string[] {
  return withoutCode(text).match(/\p{L}+/gu) ?? [];
}

/** The end of a text, from its last comma, colon or the like. */
export function lastClause(text: string): string {
  return (
    withoutCode(text)
      .split(/[,;:|(—–，；：。]/)
      .at(-1) ?? ""
  );
}
