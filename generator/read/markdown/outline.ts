import { unescape as unescapeUrl } from "node:querystring";
import type { Code, Heading, List, ListItem, Nodes, Paragraph, Root, Table } from "mdast";
import type { Span } from "../../model/place.js";
import { inlineText, type Sentence, splitSentences } from "./sentences.js";

/** The text under one heading, subsections included. */
export interface Section {
  /** Without emphasis, an anchor, or a number or emoji in front; empty for the document as a whole. */
  title: string;
  depth: number;
  line: number;
  /** The first line after the section. */
  end: number;
  parent: Section | undefined;
  /** Its heading and what follows, up to the next heading of any depth. */
  blocks: Block[];
}

type Content = Heading | Paragraph | Code | Table | List;

/** A heading, paragraph, fence, table or list, wherever it is nested. A list is followed by the blocks in its items. */
export interface Block<Node extends Content = Content> {
  node: Node;
  /** The words of a heading or paragraph, else empty. Code spans keep their backticks, and lines their breaks. */
  text: string;
  sentences: Sentence[];
  line: number;
  section: Section;
  /** The innermost list item that holds the block, and its list. */
  within: { item: ListItem; list: Block<List> } | undefined;
  previous: Block | undefined;
  next?: Block;
}

/** A document as a flat run of blocks, which is how the readers look at it. */
export interface Outline {
  file: string;
  root: Root;
  lines: string[];
  blocks: Block[];
  sections: Section[];
  links: Link[];
}

/** A link, a link definition, or a code span that holds the path of a JSON file. */
export interface Link {
  kind: "link" | "definition" | "inlineCode";
  url: string;
  text: string;
  line: number;
  /** The block that it is in; for a definition, the one before it. */
  block: Block | undefined;
}

const JSON_PATH = /^[\w.-]+\/[\w./-]+\.json(?:#\S*)?$/;
/** Emoji and their shortcodes, but no letter of any script. */
const DECORATION = /^(?::\w+:|\ufe0f|[\s§\u2000-\u2bff\u{1f000}-\u{1faff}])+/u;
const NUMBERING = /^(?:Appendix \w{1,3}|\d+|[A-Z](?=\.))(?:\.\d+)*[.):]?\s+(?:[—–-] )?/;
const ANCHOR = /\{#[\w-]+\}$/;

/** Where a partial is shown in the document that imports it. */
export interface Host {
  section: Section | undefined;
  previous: Block | undefined;
}

export function outlineOf(root: Root, source: string, file: string, host?: Host): Outline {
  const outline: Outline = { file, root, lines: source.split("\n"), blocks: [], sections: [], links: [] };
  const end = outline.lines.length + 1;
  const { title = "", parent } = host?.section ?? {};
  const whole: Section = { title, depth: 0, line: 1, end, parent, blocks: [] };
  let section = whole;

  const referenceTexts = new Map<string, string>();

  const add = <Node extends Content>(node: Node, within: Block["within"]): Block<Node> => {
    const line = lineOf(node);
    const text = node.type === "heading" || node.type === "paragraph" ? inlineText(node) : "";
    if (node.type === "heading") {
      for (; section.depth >= node.depth; section = section.parent ?? whole) section.end = line;
      section = { title: titleIn(text), depth: node.depth, line, end, parent: section, blocks: [] };
      outline.sections.push(section);
    }
    const block = {
      node,
      text,
      sentences: splitSentences(text, line),
      line,
      section,
      within,
      previous: outline.blocks.at(-1) ?? host?.previous,
    };
    const last = outline.blocks.at(-1);
    if (last) last.next = block;
    outline.blocks.push(block);
    section.blocks.push(block);
    return block;
  };
  const visit = (node: Nodes, within: Block["within"]): void => {
    if (node.type === "list") {
      const list = add(node, within);
      for (const item of node.children) visit(item, { item, list });
      return;
    }
    if (node.type === "heading" || node.type === "paragraph" || node.type === "code" || node.type === "table") {
      add(node, within);
    } else if (
      node.type === "link" ||
      node.type === "definition" ||
      (node.type === "inlineCode" && JSON_PATH.test(node.value))
    ) {
      const text =
        node.type === "definition" ? (referenceTexts.get(node.identifier) ?? node.identifier) : inlineText(node);
      const url = node.type === "inlineCode" ? node.value : node.url;
      outline.links.push({ kind: node.type, url, text, line: lineOf(node), block: outline.blocks.at(-1) });
    } else if (node.type === "linkReference") referenceTexts.set(node.identifier, inlineText(node));
    if ("children" in node) for (const child of node.children) visit(child, within);
  };
  visit(root, undefined);
  return outline;
}

function titleIn(heading: string): string {
  return heading
    .trim()
    .replace(DECORATION, "")
    .replace(NUMBERING, "")
    .replace(DECORATION, "")
    .replace(ANCHOR, "")
    .trim();
}

export function isBlock<Type extends Content["type"]>(
  block: Block | undefined,
  type: Type,
): block is Block<Extract<Content, { type: Type }>> {
  return block?.node.type === type;
}

export function blocksOf<Type extends Content["type"]>(
  outline: Outline,
  type: Type,
): Block<Extract<Content, { type: Type }>>[] {
  return outline.blocks.filter((block) => isBlock(block, type));
}

export function lineOf(node: Nodes): number {
  return node.position?.start.line ?? 1;
}

/** The first line after a node. */
export function endOf(node: Nodes): number {
  return (node.position?.end.line ?? 1) + 1;
}

/** The innermost section that holds a line; undefined before the first heading. */
export function sectionAt({ sections }: Outline, line: number): Section | undefined {
  let [low, high] = [0, sections.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if ((sections[middle]?.line ?? 0) <= line) low = middle + 1;
    else high = middle;
  }
  return sections[low - 1];
}

/** The file and fragment that a link leads to; undefined for a link to another site, or within the page. */
export function pathIn(url: string): { path: string; fragment: string } | undefined {
  const [, path, fragment = ""] = /^(?![a-z]+:|\/\/)([^#?]+)(?:#(.*))?$/i.exec(unescapeUrl(url)) ?? [];
  return path === undefined ? undefined : { path, fragment };
}

/** The lines of a block. */
export function spanOf({ file }: Pick<Outline, "file">, { node }: Pick<Block, "node">): Span {
  return { file, line: lineOf(node), end: endOf(node) - 1 };
}

/** The text of each cell of a table, header first. */
export function rowsOf(table: Table): { cells: string[]; line: number }[] {
  return table.children.map((row) => ({
    cells: row.children.map((cell) => inlineText(cell).trim()),
    line: lineOf(row),
  }));
}

/** The Markdown from line `first` up to, but without, line `end`. */
export function sourceOf({ lines }: Outline, first: number, end: number): string {
  return lines
    .slice(first - 1, end - 1)
    .join("\n")
    .trim();
}
