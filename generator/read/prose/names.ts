import { nameOf, versionOf } from "../../model/identifier.js";
import { EXTENSION, IDENTIFIER } from "../words/identifier.js";

/** The words of an identifier's name, without its version: `file upload` for `com.example/file-uploads-v2`. */
export function subjectOf(id: string): string {
  return phraseOf(nameOf(versionOf(id).family));
}

/** The lower-case words of a name in any style, each without a plural `s`. */
export function wordsOf(name: string): string[] {
  const words = name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? [];
  return words.map((word) => word.toLowerCase().replace(/(?<=[^s])s$/, ""));
}

/** The words of a name with spaces between them, which is the same however the name is styled. */
export function phraseOf(name: string): string {
  return wordsOf(name).join(" ");
}

/** How much of an identifier's name a text has, from 0 to 1. */
export function shareOfName(id: string, text: string): number {
  const known = new Set(wordsOf(text));
  const words = subjectOf(id).split(" ");
  return words.filter((word) => known.has(word)).length / words.length;
}

/** Whether a constant or a placeholder, such as `EXTENSION_ID` or `<identifier>`, stands for the identifier. */
export function namesIdentifier(name: string): boolean {
  const phrase = phraseOf(name);
  return EXTENSION.areIn(phrase) || (IDENTIFIER.close(phrase) && phrase !== "id" && !/\w id$/.test(phrase));
}
