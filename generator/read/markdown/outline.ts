import type { Code, Heading, List, ListItem, Nodes, Paragraph, Root, Table } from "mdast";
import type { Span } from "../../model/place.js";
import { oncePer } from "../remember.js";
import { type Link, linkIn } from "./links.js";
import { titleIn } from "./sections.js";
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
    }
    const link = linkIn(node, referenceTexts);
    if (link) outline.links.push({ ...link, line: lineOf(node), block: outline.blocks.at(-1) });
    if ("children" in node) for (const child of node.children) visit(child, within);
  };
  visit(root, undefined);
  return outline;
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

/** The lines of a block. */
export function spanOf({ file }: Pick<Outline, "file">, { node }: Pick<Block, "node">): Span {
  return { file, line: lineOf(node), end: endOf(node) - 1 };
}

/** The text of each cell of a table, header first. */
export const rowsOf: (table: Table) => { cells: string[]; line: number }[] = oncePer((table: Table) =>
  table.children.map((row) => ({
    cells: row.children.map((cell) => inlineText(cell).trim()),
    line: lineOf(row),
  })),
);

/** The Markdown from line `first` up to, but without, line `end`. */
export function sourceOf({ lines }: Outline, first: number, end: number): string {
  return lines
    .slice(first - 1, end - 1)
    .join("\n")
    .trim();
}

/** The lines of a fence's content. */
export function linesOf({ node, line }: Block<Code>): Sentence[] {
  return node.value.split("\n").map((text, index) => ({ text, line: line + 1 + index }));
}

/** The titles of a table's columns; none for any other block. */
export function columnTitlesOf(block: Block): string[] {
  return isBlock(block, "table") ? (rowsOf(block.node)[0]?.cells ?? []) : [];
}

/** The sentences of a block. Each row of a table is one, with `separator` between its cells. */
export function sentencesOrRows(block: Block, separator: string): Sentence[] {
  if (!isBlock(block, "table")) return block.sentences;
  return rowsOf(block.node).map(({ cells, line }) => ({ text: cells.join(separator), line }));
}
