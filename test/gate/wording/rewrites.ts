import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";

// Edits to a whole document, as an author would make them.

const parser = unified().use(remarkParse).use(remarkGfm);
const sourceOf = (text, { position }) => text.slice(position.start.offset, position.end.offset);

/** Replaces the nodes for which `rewrite` gives a text. */
function rewritten(text, nodes, rewrite) {
  return nodes.reduceRight((rest, node) => {
    const replacement = rewrite(sourceOf(text, node), node) ?? sourceOf(text, node);
    return rest.slice(0, node.position.start.offset) + replacement + rest.slice(node.position.end.offset);
  }, text);
}

const descendants = (node) => [node, ...(node.children ?? []).flatMap(descendants)];

export function reflowed(text, width) {
  const isProse = (source) => !/^\s*(?:<|:::|import |export |\*\*[^*]+\*\*|\w+:)/m.test(source);
  // A line may only start with a letter, since other characters could open a list or the like.
  const line = new RegExp(`(.{${width},}?) (?=[A-Za-z]+ [^\`]*(?:\`[^\`]*\`[^\`]*)*$)`, "g");
  const paragraphs = parser.parse(text).children.filter(({ type }) => type === "paragraph");
  return rewritten(text, paragraphs, (source) =>
    isProse(source) ? source.replace(/\s*\n/g, " ").replace(line, "$1\n") : undefined,
  );
}

/** Swaps a section with the next one of its depth. */
export function reordered(text, choice) {
  const headings = parser
    .parse(text)
    .children.filter((node) => node.type === "heading" && sourceOf(text, node).startsWith("#"));
  const nextAfter = (heading) =>
    headings.slice(headings.indexOf(heading) + 1).find(({ depth }) => depth <= heading.depth);
  const swappable = headings.filter((heading) => heading.depth > 1 && nextAfter(heading)?.depth === heading.depth);
  const first = swappable[choice % swappable.length];
  if (!first) return text;
  const [a, b, c] = [first, nextAfter(first), nextAfter(nextAfter(first))].map(
    (it) => it?.position.start.offset ?? text.length,
  );
  return `${text.slice(0, a)}${text.slice(b, c).trimEnd()}\n\n${text.slice(a, b)}${text.slice(c)}`;
}

export function withListsForTables(text) {
  const tables = parser.parse(text).children.filter(({ type }) => type === "table");
  return rewritten(text, tables, (_, table) => {
    const cellsOf = (row) =>
      row.children.map(({ children }) => children.map((child) => sourceOf(text, child)).join(""));
    const [titles, ...rows] = table.children.map(cellsOf);
    return rows.map((cells) => listItem(titles, cells)).join("\n");
  });
}

function listItem(titles, [name, ...cells]) {
  const [remarks, description] = [[], []];
  for (const [index, cell] of cells.entries()) {
    const title = titles[index + 1] ?? "";
    if (/^\W*$/.test(cell)) continue;
    if (/^required/i.test(title)) remarks.push(cell.replace(/^yes$/i, "required").replace(/^no$/i, "optional"));
    else if (/^type$/i.test(title)) remarks.push(cell);
    else if (/^default/i.test(title)) remarks.push(`default ${cell}`);
    else description.push(cell);
  }
  return `- ${name}${remarks.length > 0 ? ` (${remarks.join(", ")})` : ""}: ${description.join(" — ")}`;
}

/** A name that is also an English word is renamed only where it is code. */
export function renamed(text, name, other) {
  const pattern = new RegExp(`(?<![\\w$/-])${name.replace(/[^\w]/g, "\\$&")}(?![\\w/-]|\\.\\w+/)`, "g");
  if (!/^[A-Za-z][a-z]*$/.test(name)) return text.replace(pattern, other);
  const code = descendants(parser.parse(text)).filter(({ type }) => type === "code" || type === "inlineCode");
  const quoted = new RegExp(`(?<=["\`])${name}(?=["\`])`, "g");
  const outsideComments = (source) =>
    source
      .split(/((?<![:\w])\/\/.*|\/\*[\s\S]*?\*\/)/)
      .map((part, index) => part.replace(index % 2 === 1 ? quoted : pattern, other))
      .join("");
  return rewritten(text, code, (source) => (source.includes(name) ? outsideComments(source) : undefined));
}
