import type { Fallback } from "../../model/extension.js";
import { splitSentences } from "../markdown/sentences.js";
import { partiesIn } from "../prose/sides.js";
import { LONGEST_CLUE } from "../prose/text.js";
import * as words from "../words/fallback.js";
import { CONDITION } from "../words/fields.js";

/** A peer stands within this many characters of what is said of it. */
const REACH = 80;

/** Whether some Markdown speaks of a peer that doesn't have the extension. */
export function speaksOfAbsence(markdown: string): boolean {
  return sentencesIn(markdown).some(lacks);
}

/** `reject` only where the notes leave a peer without the extension no way to carry on. */
export function modeOf(notes: string): Fallback["mode"] {
  const sentences = sentencesIn(notes);
  const isMandatory = sentences.some((text) => words.MANDATORY.open(text) && !CONDITION.areIn(text));
  const refuses = sentences.some((text) => words.REFUSES.areIn(text) && lacks(text) && words.EVERYTHING.areIn(text));
  const hasWayOut = (): boolean => [words.FALLBACK, words.CARRIES_ON, words.CHOICE].some((list) => list.areIn(notes));
  return isMandatory || (refuses && !hasWayOut()) ? "reject" : "core";
}

function sentencesIn(markdown: string): string[] {
  return splitSentences(markdown.replace(/\*|(?<!\w)_|_(?!\w)/g, "").replaceAll("’", "'"), 1).map(({ text }) =>
    text.slice(0, LONGEST_CLUE),
  );
}

function lacks(sentence: string): boolean {
  const around = ({ start, end }: { start: number; end: number }): [string, string] => [
    sentence.slice(Math.max(0, start - REACH), start),
    sentence.slice(end, end + REACH),
  ];
  const doesNot = ([before, after]: [string, string]): boolean =>
    (words.SUPPORTS.open(after) || words.SUPPORTS.open(after.replace(/^ \w+/, ""))) && namesPeer(before);
  const isWithout = ([before, after]: [string, string]): boolean =>
    words.THE_EXTENSION.open(after) && namesPeer(before);
  const isOlder = ([, after]: [string, string]): boolean =>
    partiesIn(after)[0]?.before === " " && words.CARRIES_ON.areIn(after);
  return (
    words.NOT.findAll(sentence).map(around).some(doesNot) ||
    words.LACKS.findAll(sentence).map(around).some(isWithout) ||
    words.OLDER.findAll(sentence).map(around).some(isOlder) ||
    words.ABSENT_EXTENSION.areIn(sentence)
  );
}

function namesPeer(text: string): boolean {
  return words.PEERS.areIn(text) || partiesIn(text).length > 0;
}
