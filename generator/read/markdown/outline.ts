import type { Code, Heading, ListItem, Nodes, Paragraph, Root, Table } from "mdast";

/** The text under one heading, subsections included. */
export interface Section {
  /** As {@link plainText} gives it; empty for the document as a whole. */
  title: string;
  depth: number;
  line: number;
  /** The first line after the section. */
  end: number;
  parent: Section | undefined;
}

type Leaf = Heading | Paragraph | Code | Table;

/** A heading, paragraph, fence or table, wherever it is nested. */
export interface Block<Node extends Leaf = Leaf> {
  node: Node;
  /** The words of a heading or paragraph; empty for a fence or table. */
  text: string;
  line: number;
  section: Section;
  /** The innermost list item that holds the block. */
  item: ListItem | undefined;
  previous: Block | undefined;
}

/** A document as a flat run of blocks, which is how the readers look at it. */
export interface Outline {
  file: string;
  lines: string[];
  blocks: Block[];
  sections: Section[];
}

export function outlineOf(root: Root, text: string, file: string): Outline {
  const lines = text.split("\n");
  const blocks: Block[] = [];
  const sections: Section[] = [];
  const end = lines.length + 1;
  let section: Section = { title: "", depth: 0, line: 1, end, parent: undefined };

  const visit = (node: Nodes, item: ListItem | undefined): void => {
    if (node.type === "root" || node.type === "blockquote" || node.type === "list" || node.type === "listItem") {
      for (const child of node.children) visit(child, node.type === "listItem" ? node : item);
    } else if (node.type === "heading" || node.type === "paragraph" || node.type === "code" || node.type === "table") {
      const line = lineOf(node);
      const words = node.type === "code" || node.type === "table" ? "" : plainText(node);
      if (node.type === "heading") {
        for (; section.parent && section.depth >= node.depth; section = section.parent) section.end = line;
        section = { title: words, depth: node.depth, line, end, parent: section };
        sections.push(section);
      }
      blocks.push({ node, text: words, line, section, item, previous: blocks.at(-1) });
    }
  };
  visit(root, undefined);
  return { file, lines, blocks, sections };
}

export function blocksOf<Type extends Leaf["type"]>(
  outline: Outline,
  type: Type,
): Block<Extract<Leaf, { type: Type }>>[] {
  return outline.blocks.filter((block): block is Block<Extract<Leaf, { type: Type }>> => block.node.type === type);
}

export function lineOf(node: Nodes): number {
  return node.position?.start.line ?? 1;
}

export function lastLineOf(node: Nodes): number {
  return node.position?.end.line ?? 1;
}

/** A node's words without emphasis, tags or link targets. Code spans keep their backticks, and lines their breaks. */
export function plainText(node: Nodes): string {
  if (node.type === "text") return node.value;
  if (node.type === "inlineCode") return `\`${node.value}\``;
  if (node.type === "break") return "\n";
  return "children" in node ? node.children.map(plainText).join("") : "";
}

/** The titles of a section and those around it, innermost first. */
export function titlesOf(section: Section | undefined): string[] {
  return section?.parent ? [section.title, ...titlesOf(section.parent)] : [];
}

/** The Markdown from line `first` up to, but without, line `end`. */
export function sourceOf({ lines }: Outline, first: number, end: number): string {
  return lines
    .slice(first - 1, end - 1)
    .join("\n")
    .trim();
}
