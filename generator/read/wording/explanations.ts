import { EXPLAINING, IMAGINING, SERVING } from "../words/wording-kin.js";
import { KEYWORD } from "./keywords.js";

/** A clause ends at a semicolon, or where a requirement or an exception starts. */
const CLAUSE = new RegExp(`(?:[^;](?!${KEYWORD}| unless | except ))+`, "g");
/** In "Because…, it…" and "To avoid…, it…", the main clause follows the comma. */
const LEADS_IN = /^(?:because|to)\b/i;
const POINTING = /\b(?:this|that|which)(?: \w+)? $/i;
const POINTS_FIRST = /^\W*(?:this|that)\b/i;
const QUOTATION = /(?<=^|[ (—])"[^"\s]+(?: [^"\s]+){2,30}"(?![:\w])/;
/** "maps, old books, or another thing" */
const OPEN_LIST =
  /\b(?:[\w-]{1,40}(?: [\w-]{1,40}){0,2}, ){2,10}(?=etc\b|and so on|(?:or|and) (?:any |an|some )?(?:other|similar))/;
const QUOTATION_OR_OPEN_LIST = new RegExp(`${QUOTATION.source}|${OPEN_LIST.source}`, "g");

/** 1 for each character that gives a reason or a consequence, quotes what someone might say, or lists some of many. */
export function explanationsIn(text: string): Uint8Array {
  const marks = new Uint8Array(text.length);
  for (const { 0: clause, index } of text.matchAll(CLAUSE)) {
    const start = startOfExplanation(clause);
    const comma = start === 0 && LEADS_IN.test(clause) ? clause.indexOf(",") : -1;
    marks.fill(1, index + start, index + (comma < 0 ? clause.length : comma));
  }
  for (const { 0: words, index } of text.matchAll(QUOTATION_OR_OPEN_LIST)) marks.fill(1, index, index + words.length);
  return marks;
}

function startOfExplanation(clause: string): number {
  const serving = SERVING.findAll(clause).flatMap(({ start }) => {
    const pointing = POINTING.exec(clause.slice(0, start));
    // "a tool that allows…" says which tool is meant.
    const isExplaining =
      pointing && (/^which/.test(pointing[0]) || (pointing.index === 0 && POINTS_FIRST.test(clause)));
    return isExplaining ? pointing.index : [];
  });
  const imagined = IMAGINING.find(clause);
  const imagining = imagined ? clause.lastIndexOf(",", imagined.start) + 1 : clause.length;
  return Math.min(EXPLAINING.find(clause)?.start ?? clause.length, imagining, ...serving);
}
