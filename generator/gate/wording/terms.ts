import { ERROR_CODE, KEYWORD, type Keyword, keywordOf } from "../../read/wording/keywords.js";

/** A word of a requirement. Punctuation, quotes and backticks are no terms, so restyling changes nothing. */
export type Term =
  | { kind: "keyword"; text: Keyword }
  | {
      /** A `number` stands bare in the prose and is no error code. */
      kind: "word" | "literal" | "number" | "error-code";
      text: string;
      /** It follows "e.g.", "see" or the like, so it illustrates the requirement and doesn't set it. */
      illustrative: boolean;
      /** The code span that holds it, counted within the sentence. */
      span: number | undefined;
    };

const OPERATOR = String.raw`[<>!=]=+|[<>=≤≥≠|*]|\[\]|\{\}`;
const WORD = String.raw`(?:(?!!=)[^\s,;()[\]{}"'—–…<>=≤≥≠|*]|;(?=\w)|(?<=\w)=(?=\w)|(?<=\d),(?=\d{3}\b))+`;
const TOKEN = new RegExp(`(${KEYWORD})|${OPERATOR}|${WORD}|\\S`, "g");
const LOOKS_LIKE_CODE = /^[a-z]+[A-Z]|\w_|_\w|\w\/\w|:\/\/|^(?:true|false|null)$/;
const NUMBER = /^-?\d[\d.,]*[A-Za-z%]{0,3}$/;
const HTTP_STATUS = /^[1-5]\d\d$/;
const ANNOUNCES_CODE = /^(?:http|status|code|error)$/i;
/** The number after one of these moves when the document is rearranged. */
const CROSS_REFERENCE = /(?:\b(?:sections?|steps?|items?|rules?|tables?|figures?|appendix) |§ ?)\d+(?:\.\d+)*/gi;
const CITES = /^(?:rfc|sep|bcp|iso|issue|pr)$/i;
const EXAMPLES = /(?:\b(?:e\.g\.|for example|for instance|such as)|\(see )(?:[^);—]|;\S)*/gi;

export function termsOf(sentence: string): Term[] {
  const parts = restyled(sentence).split("`");
  const text = parts.join("");
  const spans = spanNumbers(parts);
  const isSymbol = parts.map((part) => !/[\p{L}\p{N}]/u.test(part));
  const illustrative = new Uint8Array(text.length);
  for (const { 0: match, index } of text.matchAll(EXAMPLES)) {
    // In "A client, such as an IDE, MUST ..." the example ends where the requirement resumes.
    const resumes = match.search(KEYWORD);
    illustrative.fill(1, index, index + (resumes < 0 ? match.length : resumes));
  }

  const terms: Term[] = [];
  for (const { 0: token, 1: keyword, index } of text.matchAll(TOKEN)) {
    if (keyword) {
      terms.push({ kind: "keyword", text: keywordOf(keyword) });
      continue;
    }
    const span = spans[index] || undefined;
    // Punctuation counts where a code span holds nothing else, as in "joined by `,`".
    const word = span !== undefined && isSymbol[span] ? token : trimmed(token);
    if (word === "") continue;
    const quoted = /["']/.test(text[index - 1] ?? "") && /["']/.test(text[index + token.length] ?? "");
    const following = text.slice(index + token.length, index + token.length + 3);
    const kind = kindOf(word, span !== undefined || quoted, terms.at(-1)?.text ?? "", following);
    terms.push({ kind, text: spelling(word, quoted), illustrative: illustrative[index] === 1, span });
  }
  return terms;
}

function kindOf(word: string, marked: boolean, previous: string, following: string): Exclude<Term["kind"], "keyword"> {
  if (ERROR_CODE.test(word)) return "error-code";
  if (CITES.test(previous) && !marked) return "word";
  if (HTTP_STATUS.test(word) && (ANNOUNCES_CODE.test(previous) || /^ [A-Z][a-z]|^ OK/.test(following)))
    return "error-code";
  if (marked || (LOOKS_LIKE_CODE.test(word) && word !== "and/or")) return "literal";
  return NUMBER.test(word) ? "number" : "word";
}

/** Quotes matter only where they make a string of what would be another JSON type. */
function spelling(word: string, quoted: boolean): string {
  if (quoted && /^(?:\d+|true|false|null)$/.test(word)) return `"${word}"`;
  return NUMBER.test(word) ? word.replaceAll(",", "") : word;
}

function restyled(sentence: string): string {
  return sentence
    .replace(/[“”„«»]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/[−‑]|–(?=3\d{4})/g, "-")
    .replace(/\{ \}/g, "{}")
    .replace(/(?<=\w) = (?=\w)/g, "=")
    .replace(CROSS_REFERENCE, "section");
}

/** Without the punctuation that ends a clause. A dash alone is punctuation too. */
function trimmed(token: string): string {
  let end = token.length;
  while (end > 0 && ".:?!".includes(token.charAt(end - 1))) end--;
  const word = token.slice(token.startsWith(":") ? 1 : 0, end);
  return /^(?:-+|[,;()[\]{}"'—–…])$/.test(word) ? "" : word;
}

/** For each character of the joined parts, the number of its code span, or 0. Every second part is a span. */
function spanNumbers(parts: string[]): number[] {
  return parts.flatMap((part, index) => Array<number>(part.length).fill(index % 2 === 1 ? index : 0));
}
