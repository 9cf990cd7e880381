import type { Keyword } from "../../model/requirement.js";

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

/** Whether a sentence binds: by a keyword, or by assigning an error code, as specs often do in a plain list. */
export function isRequirement(text: string): boolean {
  return hasKeyword(text) || ERROR_CODE.test(text);
}
