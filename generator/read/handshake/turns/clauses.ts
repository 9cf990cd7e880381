import { type Block, isBlock } from "../../markdown/outline.js";
import type { Sentence } from "../../markdown/sentences.js";
import { LONGEST_CLUE, maskingCode } from "../../prose/text.js";

/** A sentence, or the part of one that has a subject of its own. */
export interface Clause extends Sentence {
  block: Block;
}

/** A semicolon, or the comma in "…, and the server lists…". In "`a`; and `b`", a list goes on. */
const END_OF_CLAUSE = /[;；](?! (?:and )?`| and$)|,(?= (?:and|while|but) (?:the|an?|each) [\w ]{1,30}s )/g;

export function clausesOf(block: Block): Clause[] {
  if (!isBlock(block, "paragraph")) return [];
  return block.sentences.flatMap(({ text, line }) =>
    split(text.slice(0, LONGEST_CLUE)).map((clause) => ({ text: clause, line, block })),
  );
}

function split(sentence: string): string[] {
  const plain = maskingCode(sentence).replace(/\([^()]*\)/g, (remark) => " ".repeat(remark.length));
  const starts = [0, ...[...plain.matchAll(END_OF_CLAUSE)].map(({ index }) => index + 1)];
  const clauses = starts.map((start, index) => sentence.slice(start, starts[index + 1]));
  return clauses.map((clause) => clause.trim().replace(/^(?:and|while|but) /, "")).filter((clause) => clause !== "");
}
