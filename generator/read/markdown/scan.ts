import { refuse } from "../../model/error.js";
import { LIMITS } from "../../model/limits.js";
import type { Place } from "../../model/place.js";
import { tooLarge } from "../../schema/rules/too-large.js";
import { liftFence, widthOf } from "./fence.js";
import { findFrontMatter } from "./front-matter.js";
import { unfencedAt } from "./unfenced.js";

/** A line that the Markdown parser needs to see. */
export interface Line {
  number: number;
  text: string;
  /** On the line that opens a fence: the fence's content. */
  body?: string;
  closesFence?: boolean;
}

export interface Fault {
  line: number;
  message: string;
}

/** Indentation, and the markers of the quotes and list items that a line is in or starts. */
const CONTAINER = /[ \t]*(?:(>)|(?:[-*+]|\d{1,9}[.)])(?:[ \t]+|$))/y;
const RULE = /^[ \t]*(?:[-*_][ \t]*){3,}$/;
const FENCE = /^([ \t]*)(`{3,}(?!.*`)|~{3,})(.*)/;
const COMMENT = /^\s*(?:(<!--)|\{\s*\/\*)/;

/**
 * A first pass in linear time. It drops comments, refuses nesting that the parser would choke on, and lifts out the
 * contents of fences, which the parser would only copy, slowly.
 */
export function scanLines(source: string, file: string): { lines: Line[]; faults: Fault[] } {
  const texts = source.replace(/\n$/, "").split("\n");
  const lines: Line[] = [];
  const faults: Fault[] = [];
  /** The column at which the content of each open list item starts. */
  const items: number[] = [];
  for (let index = findFrontMatter(source)?.lastLine ?? 0; index < texts.length; index++) {
    const code = unfencedAt(texts, index, items.length > 0);
    if (code) {
      // A fence's content starts on the line after its opening.
      lines.push({ number: index, text: `\`\`\`${code.lang}`, body: texts.slice(index, code.last + 1).join("\n") });
      lines.push({ number: code.last + 1, text: "```", closesFence: true });
      items.length = 0;
      index = code.last;
      continue;
    }
    const [last, rest] = skipComments(texts, index);
    index = last;
    // Text pasted from a web page has no-break spaces between its words.
    const line: Line = { number: index + 1, text: rest.replaceAll("\u00a0", " ") };
    lines.push(line);
    if (line.text.trim() === "") continue;

    const { prefix, quotes } = enterContainers(line.text, items);
    checkNesting(items.length + quotes, { file, line: line.number });
    const [, indent, marker, label = ""] = FENCE.exec(line.text.slice(prefix.length)) ?? [];
    if (marker === undefined) continue;
    const margin = (prefix + indent).replace(/[^>\s]/g, " ");
    const column = quotes > 0 ? 0 : (items.at(-1) ?? 0);
    const { body, closing, fault } = liftFence(texts, { index, marker, label: label.trim(), margin, column });
    if (fault) faults.push({ line: line.number, message: fault });
    index = closing;
    if (body === undefined) line.text = "";
    else {
      line.body = body;
      lines.push({ number: index + 1, text: margin + marker, closesFence: true });
    }
  }
  return { lines, faults };
}

export function checkNesting(depth: number, place: Place): void {
  if (depth <= LIMITS.markdownNesting) return;
  refuse(tooLarge, `Lists and quotes are nested more than ${LIMITS.markdownNesting} deep.`, place);
}

/** The line on which the comments that start at `index` end, and what follows them there. */
function skipComments(texts: string[], index: number): [number, string] {
  let last = index;
  let rest = texts[index] ?? "";
  for (let opening = COMMENT.exec(rest); opening; opening = COMMENT.exec(rest)) {
    const closer = opening[1] ? "-->" : "*/";
    while (!rest.includes(closer) && last + 1 < texts.length) rest = texts[++last] ?? "";
    const end = rest.indexOf(closer);
    rest = end < 0 ? "" : rest.slice(end + closer.length).replace(/^\s*\}?/, "");
  }
  return [last, rest];
}

/** Closes the list items that a line has left, and opens those that it starts. */
function enterContainers(text: string, items: number[]): { prefix: string; quotes: number } {
  const indent = widthOf(/^[\s>]*/.exec(text)?.[0] ?? "");
  while (indent < (items.at(-1) ?? 0)) items.pop();
  let end = 0;
  let quotes = 0;
  CONTAINER.lastIndex = 0;
  while (items.length + quotes <= LIMITS.markdownNesting && !(text.length < 1000 && RULE.test(text))) {
    const marker = CONTAINER.exec(text);
    if (!marker) break;
    end = CONTAINER.lastIndex;
    if (marker[1]) quotes++;
    else items.push(widthOf(text.slice(0, end)));
  }
  return { prefix: text.slice(0, end), quotes };
}
