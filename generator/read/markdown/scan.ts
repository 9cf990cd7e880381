import { refuse } from "../../model/error.js";
import { LIMITS } from "../../model/limits.js";
import { tooLarge } from "../../schema/rules/too-large.js";
import { findFrontMatter } from "./front-matter.js";

/** A line that the Markdown parser needs to see. */
export interface Line {
  number: number;
  text: string;
  /** On the line that opens a fence: the fence's content. */
  body?: string;
  closesFence?: boolean;
}

/** Indentation, and the markers of the quotes and list items that a line is in or starts. */
const CONTAINER = /[ \t]*(?:(>)|(?:[-*+]|\d{1,9}[.)])(?:[ \t]+|$))/y;
const RULE = /^[ \t]*(?:[-*_][ \t]*){3,}$/;
const FENCE = /^([ \t]*)(`{3,}(?!.*`)|~{3,})/;
const COMMENT = /^\s*(?:(<!--)|\{\s*\/\*)/;
const OPEN_TAG = /^\s*<[A-Za-z][\w.]*(?:\s+[\w-]+=[^<>]*)?$/;
const FIELD_TAG = /^\s*<(?:Param|Response)Field((?:\s+\w+(?:="[^"]*"|=\{[^{}]*\})?)+)\s*\/?>/;
const LONGEST_TAG = 20;
const CALL_OUT = /^\s*:::/;
const ONLY_TAGS = /^\s*(?:<\/?[A-Za-z][\w.-]*(?:\s[^<>]*|\/)?>\s*)+$/;

/**
 * A first pass in linear time. It blanks what a documentation site wouldn't show as content, refuses nesting that
 * the parser would choke on, and lifts out the contents of fences, which the parser would only copy, slowly.
 */
export function scanLines(source: string, file: string): Line[] {
  const texts = source.replace(/\n$/, "").split("\n");
  const lines: Line[] = [];
  /** The column at which the content of each open list item starts. */
  const items: number[] = [];
  for (let index = findFrontMatter(source)?.lastLine ?? 0; index < texts.length; index++) {
    const [last, rest] = skipWrappedTag(texts, index) ?? skipComments(texts, index);
    index = last;
    const text = shownText(rest);
    const line: Line = { number: index + 1, text };
    lines.push(line);
    if (text.trim() === "") continue;

    const { prefix, quotes } = enterContainers(text, items);
    if (items.length + quotes > LIMITS.markdownNesting) {
      refuse(tooLarge, `Lists and quotes are nested more than ${LIMITS.markdownNesting} deep.`, {
        file,
        line: line.number,
      });
    }
    const [, indent, fence] = FENCE.exec(text.slice(prefix.length)) ?? [];
    if (fence === undefined) continue;
    const margin = (prefix + indent).replace(/[^>\s]/g, " ");
    const { body, last: closing } = readFence(texts, index, fence, margin, quotes > 0 ? 0 : (items.at(-1) ?? 0));
    line.body = body;
    index = closing;
    lines.push({ number: index + 1, text: margin + fence, closesFence: true });
  }
  return lines;
}

function shownText(line: string): string {
  // Text pasted from a web page has no-break spaces between its words.
  const text = line.replaceAll("\u00a0", " ");
  return fieldTagAsText(text) ?? (CALL_OUT.test(text) || ONLY_TAGS.test(text) ? "" : text);
}

/** `<ParamField path="a" type="string" required>`, as a documentation site shows it. */
function fieldTagAsText(line: string): string | undefined {
  const [tag, attributes = ""] = FIELD_TAG.exec(line) ?? [];
  const [, name] = /\b(?:name|path|body)="([^"`]+)"/.exec(attributes) ?? [];
  if (tag === undefined || name === undefined) return undefined;
  const type = /\btype="([^"`]+)"/.exec(attributes)?.[1] ?? "any";
  const presence = /\srequired\b(?!=\{false)/.test(attributes.replace(/"[^"]*"/g, "")) ? "required" : "optional";
  return `\`${name}\` (\`${type}\`, ${presence}): ${line.slice(tag.length)}`;
}

/** The last line of a JSX tag that starts at `index` and has its attributes on lines of their own. */
function skipWrappedTag(texts: string[], index: number): [number, string] | undefined {
  if (!OPEN_TAG.test(texts[index] ?? "")) return undefined;
  const length = texts.slice(index, index + LONGEST_TAG).findIndex((text) => /^\s*$|>\s*$/.test(text));
  return texts[index + length]?.trimEnd().endsWith(">") && length > 0 ? [index + length, ""] : undefined;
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

/** A fence ends at its closing line, or with the quote or list item that holds it. */
function readFence(
  texts: string[],
  opening: number,
  fence: string,
  margin: string,
  itemColumn: number,
): { body: string; last: number } {
  const quotes = margin.split(">").length - 1;
  const spaces = margin.length - margin.lastIndexOf(">") - 1;
  const body: string[] = [];
  let last = opening;
  while (last + 1 < texts.length) {
    const text = unquoted(texts[last + 1] ?? "", quotes);
    if (text === undefined) break;
    const content = text.trim();
    const indent = text.length - text.trimStart().length;
    const closes = content.startsWith(fence) && /^(?:`+|~+)$/.test(content);
    if (!closes && content !== "" && widthOf(text.slice(0, indent)) < itemColumn) break;
    last++;
    if (closes) break;
    body.push(text.slice(Math.min(indent, spaces)));
  }
  return { body: body.join("\n").trimEnd(), last };
}

function unquoted(text: string, quotes: number): string | undefined {
  let rest = text;
  for (let left = quotes; left > 0; left--) {
    rest = rest.trimStart();
    if (!rest.startsWith(">")) return undefined;
    rest = rest.slice(1);
  }
  return rest;
}

function widthOf(whitespace: string): number {
  return whitespace.replaceAll("\t", "    ").length;
}
