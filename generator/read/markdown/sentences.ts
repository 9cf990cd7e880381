import type { Nodes } from "mdast";

/** Text on one line, and the line of the document where it starts. */
export interface Sentence {
  text: string;
  line: number;
}

/** A code span, which no sentence ends in, or the punctuation that may end one. */
const SPAN_OR_STOP = /`[^`]*`|(?<=\S)[.!?]["'”’)\]]{0,3}(?=\s)|[。！？]/g;
const ABBREVIATION = /(?:\b(?:e\.g|i\.e|vs|cf|viz|approx|incl|resp|sec|fig)|\.)$/i;
/** What opens or closes a call-out: `[!NOTE]`, `:::warning` and `:::`. */
const CALL_OUT = /^[ \t]*(?:\[![A-Za-z]+\]|:::.*)/gm;

/** The sentences of a paragraph, heading or table cell. */
export function sentencesOf(node: Nodes): Sentence[] {
  return splitSentences(inlineText(node).replace(CALL_OUT, ""), node.position?.start.line ?? 1);
}

/** Splits text that starts at `firstLine`. Line breaks play no part, so reflowed text splits the same way. */
export function splitSentences(text: string, firstLine: number): Sentence[] {
  const sentences: Sentence[] = [];
  let start = 0;
  let line = firstLine;
  for (const end of [...sentenceEnds(text), text.length]) {
    const raw = text.slice(start, end);
    const indent = raw.length - raw.trimStart().length;
    if (indent < raw.length) {
      sentences.push({ text: raw.trim().replace(/\s+/g, " "), line: line + lineBreaks(raw.slice(0, indent)) });
    }
    line += lineBreaks(raw);
    start = end;
  }
  return sentences;
}

function* sentenceEnds(text: string): Generator<number> {
  for (const { 0: match, index } of text.matchAll(SPAN_OR_STOP)) {
    if (match.startsWith("`")) continue;
    const end = index + match.length;
    const before = text.slice(Math.max(0, index - 8), index);
    const listGoesOn = /\betc$/.test(before) && !/^\s+[A-Z][a-z ]/.test(text.slice(end, end + 40));
    if (!ABBREVIATION.test(before) && !listGoesOn) yield end;
  }
}

function lineBreaks(text: string): number {
  return text.split("\n").length - 1;
}

/** The text of a node, without emphasis or link targets. Code spans keep their backticks. */
export function inlineText(node: Nodes): string {
  switch (node.type) {
    case "text":
      return node.value;
    case "inlineCode":
      return `\`${node.value.replaceAll("`", "'")}\``;
    case "break":
      return "\n";
    case "html":
      return tagText(node.value);
    default:
      return "children" in node ? node.children.map(inlineText).join("") : "";
  }
}

/** Tags and comments leave only their line breaks, which keep later sentences on their lines. */
function tagText(html: string): string {
  if (/^<\/?code>$/i.test(html)) return "`";
  return (/^<\/?(?:br|p|li|td|th)\b/i.test(html) ? " " : "") + "\n".repeat(lineBreaks(html));
}
