/** A string or a comment, which stays as it is, or a string in the quotes that a word processor gives it. */
const QUOTED = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\n]*'|“([^“”"\n]*)”/g;

/** Code as its author typed it. Every character keeps its offset. */
export function withStraightQuotes(code: string): string {
  if (!code.includes("“")) return code;
  return code.replace(QUOTED, (match, inCurlyQuotes?: string) =>
    inCurlyQuotes === undefined ? match : `"${inCurlyQuotes}"`,
  );
}
