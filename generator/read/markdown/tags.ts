import { CLIENT, HOST, SERVER } from "../words/sides.js";
import type { Line } from "./scan.js";

export interface Tag {
  /** With a slash in front for a closing tag. */
  name: string;
  /** As written, without quotes or braces. One without a value is `"true"`. */
  attributes: Map<string, string>;
  isSelfClosing: boolean;
  /** What follows it on the line. */
  rest: string;
}

/** A place where an MDX document shows another file. */
export interface PartialUse {
  path: string;
  line: number;
}

const BRACED = String.raw`\{(?:[^{}]|\{[^{}]*\})*\}`;
const TAG = new RegExp(String.raw`^\s*<(/?[A-Za-z][\w.-]*)(\s(?:"[^"]*"|${BRACED}|[^<>"{])*|/)?>`);
const ATTRIBUTE = new RegExp(String.raw`([\w-]+)(?:=(?:"([^"]*)"|'([^']*)'|(${BRACED})))?`, "g");
const TAG_START = /^\s*<[A-Za-z][\w.]*(?:\s|$)/;
const IMPORT = /^import\s+(?:(\w+)|[^"']+)\s+from\s+["']([^"']+)["'];?\s*$/;
const CALL_OUT = /^\s*:::/;
const MOST_LINES_IN_TAG = 20;

/** The HTML or JSX tag that opens a text. */
export function tagAt(text: string): Tag | undefined {
  const [whole, name, inside = ""] = TAG.exec(text) ?? [];
  if (whole === undefined || name === undefined) return undefined;
  const attributes = [...inside.matchAll(ATTRIBUTE)].map(([, key = "", double, single, braced]): [string, string] => [
    key,
    double ?? single ?? braced?.slice(1, -1).trim() ?? "true",
  ]);
  return { name, attributes: new Map(attributes), isSelfClosing: inside.endsWith("/"), rest: text.slice(whole.length) };
}

/** Puts each tag whose attributes are wrapped on one line. */
export function withWholeTags(lines: Line[]): Line[] {
  let joinedUpTo = 0;
  return lines.flatMap((line, index) => {
    if (index < joinedUpTo) return [];
    if (!TAG_START.test(line.text) || TAG.test(line.text)) return line;
    let { text } = line;
    for (const [offset, next] of lines.slice(index + 1, index + MOST_LINES_IN_TAG).entries()) {
      if (next.text.trim() === "" || next.body !== undefined) break;
      text += ` ${next.text.trim()}`;
      if (!next.text.includes(">") || !TAG.test(text)) continue;
      joinedUpTo = index + offset + 2;
      return { ...line, text };
    }
    return line;
  });
}

/** Blanks the lines that a documentation site wouldn't show as text. A tab that has a side for its title becomes a label. */
export function withoutTags(lines: Line[]): Line[] {
  const isHidden = (text: string): boolean => CALL_OUT.test(text) || IMPORT.test(text) || tagsAlone(text).length > 0;
  return lines.map((line) => (isHidden(line.text) ? { ...line, text: sideLabelIn(line.text) } : line));
}

function sideLabelIn(text: string): string {
  const titles = tagsAlone(text).map(({ attributes }) => attributes.get("title") ?? attributes.get("label") ?? "");
  const title = titles.find((it) => [CLIENT, HOST, SERVER].some((side) => side.include(it)));
  return title === undefined ? "" : `${text.slice(0, text.indexOf("<"))}${title}:`;
}

/** The uses of imported Markdown files, and of Mintlify's `<Snippet file="…" />`. */
export function partialsIn(lines: Line[]): PartialUse[] {
  const imported = new Map<string | undefined, string>();
  return lines.flatMap(({ text, number: line }) => {
    const [, component, from = ""] = IMPORT.exec(text) ?? [];
    if (/\.mdx?$/i.test(from)) imported.set(component, from);
    return tagsAlone(text).flatMap(({ name, attributes }) => {
      const snippet = name === "Snippet" && attributes.has("file") ? `/snippets/${attributes.get("file")}` : undefined;
      const path = imported.get(name) ?? snippet;
      return path === undefined ? [] : { path, line };
    });
  });
}

/** The tags on a line that holds nothing else. */
function tagsAlone(text: string): Tag[] {
  const tags: Tag[] = [];
  for (let tag = tagAt(text); tag; tag = tagAt(tag.rest)) tags.push(tag);
  return tags.at(-1)?.rest.trim() === "" ? tags : [];
}
