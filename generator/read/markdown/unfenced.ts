// The parser knows no indented code, since MDX indents its prose. What is plainly code is told by its looks instead.

const OPENING = /^[{[]\s*$/;
const CLOSING = /^[}\]]\s*$/;
const INSIDE = /^(?:\s|$)/;
const FIRST_MEMBER = /^\s+(?:"[^"]*"\s*:|\{\s*(?:"|$))/;
const INDENTED = /^(?: {4}|\t|\s*$)/;
const OPENS_JSON = /^\s+(?:\{\s*(?:"|$)|\[\s*(?:\{|$)|"[^"]+"\s*: *[{["\dtf]|[\w.]+ ?= ?\{$)/;
/** A method or an error code, and a gap before the next column. */
const OPENS_COLUMNS = /^\s+(?:[a-z][\w.-]*\/[\w./-]+|-\d{5}) {2,}\S/;

export interface Unfenced {
  lang: "json" | "text";
  /** The index of its last line. */
  last: number;
}

/** The code without a fence that starts at `index`, if any does. `isInList`: indentation there continues an item. */
export function unfencedAt(texts: string[], index: number, isInList: boolean): Unfenced | undefined {
  return pastedJson(texts, index) ?? (isInList ? undefined : indentedCode(texts, index));
}

/** A bracket alone at the margin, indented members, and the closing bracket at the margin. */
function pastedJson(texts: string[], index: number): Unfenced | undefined {
  if (!OPENING.test(texts[index] ?? "") || !FIRST_MEMBER.test(texts[index + 1] ?? "")) return undefined;
  const last = endOfRun(texts, index + 1, INSIDE);
  return CLOSING.test(texts[last] ?? "") ? { lang: "json", last } : undefined;
}

function indentedCode(texts: string[], index: number): Unfenced | undefined {
  const first = texts[index] ?? "";
  if (texts[index - 1]?.trim() !== "" || !INDENTED.test(first)) return undefined;
  const lang = OPENS_JSON.test(first) ? "json" : OPENS_COLUMNS.test(first) ? "text" : undefined;
  if (lang === undefined) return undefined;
  const rows = texts.slice(index, endOfRun(texts, index, INDENTED));
  return { lang, last: index + rows.findLastIndex((text) => text.trim() !== "") };
}

function endOfRun(texts: string[], start: number, pattern: RegExp): number {
  let end = start;
  while (end < texts.length && pattern.test(texts[end] ?? "")) end++;
  return end;
}
