import { KEYWORD, keywordOf } from "./keywords.js";

/** A word, number or operator of a sentence. Waivers name a sentence by its tokens, so their texts must not change. */
export interface Token {
  text: string;
  isKeyword: boolean;
  /** It stands in backticks or quotes. */
  isMarked: boolean;
  /** The code span that holds it, counted within the sentence. */
  span: number | undefined;
  /** Offsets into the bare sentence. */
  start: number;
  end: number;
}

export const NUMBER: RegExp = /^-?\d[\d.,]*[A-Za-z%]{0,3}$/;
const OPERATOR = String.raw`[<>!=]=+|[<>=≤≥≠|*]|\[\]|\{\}`;
const WORD = String.raw`(?:(?!!=)[^\s,;()[\]{}"'—–…<>=≤≥≠|*]|;(?=\w)|(?<=\w)=(?=\w)|(?<=\d),(?=\d{3}\b))+`;
const TOKEN = new RegExp(`(${KEYWORD})|${OPERATOR}|${WORD}|\\S`, "g");
/** The number after one of these moves when the document is rearranged. */
const CROSS_REFERENCE = /(?:\b(?:sections?|steps?|items?|rules?|tables?|figures?|appendix) |§ ?)\d+(?:\.\d+)*/gi;

/** `bare` is the sentence without its backticks. */
export function tokensOf(sentence: string): { bare: string; tokens: Token[] } {
  const parts = restyled(sentence).split("`");
  const bare = parts.join("");
  const tokens: Token[] = [];
  let part = 0;
  let partEnd = parts[0]?.length ?? 0;
  for (const { 0: token, 1: keyword, index: start } of bare.matchAll(TOKEN)) {
    while (start >= partEnd) partEnd += parts[++part]?.length ?? 0;
    const span = part % 2 === 1 ? part : undefined;
    const end = start + token.length;
    // Punctuation counts where a code span holds nothing else, as in "joined by `,`".
    const isSymbol = span !== undefined && !/[\p{L}\p{N}]/u.test(parts[part] ?? "");
    const word = isSymbol ? token : trimmed(token);
    if (word === "") continue;
    const isQuoted = isQuote(bare[start - 1]) && isQuote(bare[end]);
    const text = keyword ? keywordOf(keyword) : spelling(word, isQuoted);
    tokens.push({ text, isKeyword: keyword !== undefined, isMarked: span !== undefined || isQuoted, span, start, end });
  }
  return { bare, tokens };
}

function isQuote(character: string | undefined): boolean {
  return character === '"' || character === "'";
}

/** Quotes matter only where they make a string of what would be another JSON type. */
function spelling(word: string, isQuoted: boolean): string {
  if (isQuoted && /^(?:\d+|true|false|null)$/.test(word)) return `"${word}"`;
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
