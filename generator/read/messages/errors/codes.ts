import type { ErrorFact } from "../../facts.js";

const SYMBOL =
  /^(?:[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+|[A-Z][a-z0-9]+(?:[A-Z]+[a-z0-9]+)+|[a-z][a-z0-9]*(?:_[a-z0-9]+)+|[A-Z]{5,})$/;
const LONGEST_MESSAGE = 80;

/** The integer that a text is, with any kind of minus sign. */
export function integerIn(text: string): number | undefined {
  const plain = text.replace(/^[−–‑]/, "-");
  return /^-?\d{1,9}$/.test(plain) ? Number(plain) : undefined;
}

export function isHttpStatus(code: number): boolean {
  return code >= 100 && code < 600;
}

/** Whether a text is written as the name of a constant or a class. */
export function isSymbol(text: string): boolean {
  return text.length <= LONGEST_MESSAGE && SYMBOL.test(text);
}

/** What a few words beside a code are: the error's name, or its message. */
export function titleIn(written: string): Pick<ErrorFact, "name" | "message"> {
  const text = written
    .replace(/[`"“”]/g, "")
    .trim()
    .replace(/\.$/, "");
  if (isSymbol(text)) return { name: text };
  return text.length <= LONGEST_MESSAGE && /^\p{L}/u.test(text) ? { message: text } : {};
}
