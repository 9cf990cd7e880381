import { findFrontMatter } from "../markdown/front-matter.js";
import { type Block, isBlock, type Outline, rowsOf } from "../markdown/outline.js";
import { LONGEST_CLUE } from "./text.js";

/** A `label: value` pair, in any notation. */
export interface Labelled {
  label: string;
  value: string;
  line: number;
}

const FIELD = /^[^\p{L}`]*([^:：]{2,80}?)\s*(?:[:：]| [—–-])\s*(.+)$/u;
const FRONT_MATTER_LINES = 200;

/** The pairs in a block's lines or rows. */
export function labelledIn(block: Block): Labelled[] {
  if (isBlock(block, "table")) return inTable(rowsOf(block.node));
  if (isBlock(block, "code")) return inFence(block.node.value, block);
  // Header fields stand on lines of their own, or side by side. A value may be wrapped, or stand in what follows.
  const lines = block.text.split("\n");
  const lead = block.within?.list.previous ?? block.previous;
  const continued =
    lead?.text.endsWith(":") && lines[0]?.startsWith("`") ? pairIn(`${lastLine(lead)} ${lines[0]}`, block.line) : [];
  return continued.concat(
    lines.flatMap((text, index) => {
      const line = block.line + index;
      if (text.endsWith(":")) return pairIn(`${text} ${lines[index + 1] ?? ""}`, line + 1);
      return text.split(/ [·|•] /).flatMap((field) => pairIn(field, line));
    }),
  );
}

export function labelledInFrontMatter({ lines }: Outline): Labelled[] {
  const found = findFrontMatter(lines.slice(0, FRONT_MATTER_LINES).join("\n"));
  return (
    found?.yaml.split("\n").flatMap((text, index) => pairIn(text.replace(/["']/g, ""), found.firstLine + index)) ?? []
  );
}

/** Each row's first two cells, and in a table of one row, each cell under its title. */
function inTable(rows: ReturnType<typeof rowsOf>): Labelled[] {
  const [header, only, another] = rows;
  const down =
    only && !another
      ? only.cells.map((value, index) => ({ cells: [header?.cells[index], value], line: only.line }))
      : [];
  return [...rows, ...down].map(({ cells: [label = "", value = ""], line }) => ({
    label: label.replace(/:$/, ""),
    value,
    line,
  }));
}

/** A fence that holds the value of the label before it, or a plain-text preamble. */
function inFence(code: string, { previous, line }: Block): Labelled[] {
  if (code.length > LONGEST_CLUE || code.includes("{")) return [];
  const label = previous ? lastLine(previous).replace(/:$/, "") : "";
  const own = code.split("\n").flatMap((text, index) => pairIn(text, line + 1 + index));
  return /^\S+$/.test(code.trim()) ? [{ label, value: code.trim(), line: line + 1 }] : own;
}

function lastLine({ text }: Block): string {
  return text.slice(text.lastIndexOf("\n") + 1);
}

function pairIn(text: string, line: number): Labelled[] {
  const [, label, value] = FIELD.exec(text.slice(0, LONGEST_CLUE)) ?? [];
  return label === undefined || value === undefined ? [] : [{ label, value, line }];
}
