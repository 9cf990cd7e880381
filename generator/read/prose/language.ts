import { type Block, isBlock } from "../markdown/outline.js";
import { oncePerDocument } from "./document.js";
import { plainWords } from "./text.js";

/** The commonest English words that the other languages in Latin script lack. */
const ENGLISH = new Set(["the", "and", "of", "is", "are", "with", "that", "it", "its", "by", "this", "must"]);
/** English text has more of them than this, however terse. */
const ENGLISH_SHARE = 0.02;
const FEWEST_WORDS = 30;
const MOST_WORDS = 300;
const OTHER_SCRIPT = /[^\p{Script=Latin}\P{L}]/u;

/** Whether a text of a block's document is in a language whose verbs and nouns the lists of words lack. */
export function isForeign(text: string, block: Block): boolean {
  return OTHER_SCRIPT.test(text) || isInForeignDocument(block);
}

const isInForeignDocument = oncePerDocument((first): boolean => {
  const words: string[] = [];
  for (let block: Block | undefined = first; block && words.length < MOST_WORDS; block = block.next) {
    if (isBlock(block, "paragraph")) words.push(...plainWords(block.text).slice(0, MOST_WORDS));
  }
  // Where the script tells, a document may well have its labels or some sentences in English.
  if (words.some((word) => OTHER_SCRIPT.test(word))) return false;
  const english = words.filter((word) => ENGLISH.has(word.toLowerCase()));
  return words.length >= FEWEST_WORDS && english.length < ENGLISH_SHARE * words.length;
});
