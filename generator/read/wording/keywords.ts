/** What a BCP 14 keyword asks, without its synonyms: SHALL and REQUIRED are MUST, and so on. */
export type Keyword = "MUST" | "MUST NOT" | "SHOULD" | "SHOULD NOT" | "MAY";

const PHRASES = [
  "(?:MUST|SHALL|SHOULD)(?: (?:NOT|not|NEVER|never))?",
  "(?:(?:NOT|not) )?(?:REQUIRED|RECOMMENDED)",
  "MAY(?: NOT)?",
  "OPTIONAL",
].join("|");

/** A pattern for one keyword. It doesn't match inside a name such as `AUTH_REQUIRED` or `X-MAY-RETRY`. */
export const KEYWORD: string = String.raw`(?<!\w-?)(?:${PHRASES})(?!\w|-[A-Z])`;

const ANY_KEYWORD = new RegExp(KEYWORD);

/** JSON-RPC reserves -32768 to -32000, and applications tend to number their own errors nearby. */
export const ERROR_CODE: RegExp = /(?<![\w-])[-−]3\d{4}(?!\w)/;

export function hasKeyword(text: string): boolean {
  return ANY_KEYWORD.test(text);
}

/** The meaning of a phrase that {@link KEYWORD} matched. */
export function keywordOf(phrase: string): Keyword {
  const negated = phrase.includes(" ");
  if (/SHOULD|RECOMMENDED/.test(phrase)) return negated ? "SHOULD NOT" : "SHOULD";
  if (/REQUIRED/.test(phrase)) return negated ? "MAY" : "MUST";
  if (negated) return "MUST NOT";
  return /MUST|SHALL/.test(phrase) ? "MUST" : "MAY";
}

export function isMandatory(keyword: Keyword): boolean {
  return keyword === "MUST" || keyword === "MUST NOT";
}
