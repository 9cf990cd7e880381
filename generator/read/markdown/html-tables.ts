import type { Line } from "./scan.js";

const TABLE_START = /^(\s*)<table\b/i;
const TABLE_END = /<\/table>/i;
const STRUCTURE = /<(\/?(?:table|caption|colgroup|thead|tbody|tfoot|tr|th|td))\b[^<>]*>/i;

interface Row {
  number: number;
  cells: string[];
}

/** Writes each HTML table as a Markdown one, with each row on the line where it starts. */
export function withPipeTables(lines: Line[]): Line[] {
  const pieces: Line[][] = [];
  let table: Line[] | undefined;
  for (const line of lines) {
    if (TABLE_START.test(line.text)) {
      table = [];
      pieces.push(table);
    }
    if (table) table.push(line);
    else pieces.push([line]);
    // A table with a fence in a cell only lays its contents out.
    if (line.body !== undefined) table = undefined;
    if (!table || !TABLE_END.test(line.text)) continue;
    pieces[pieces.length - 1] = pipeTable(table);
    table = undefined;
  }
  return pieces.flat();
}

function pipeTable(lines: Line[]): Line[] {
  const { rows, outside } = partsOf(lines);
  const [header, ...others] = rows.filter(({ cells }) => cells.length > 0);
  if (!header) return lines;
  const indent = TABLE_START.exec(lines[0]?.text ?? "")?.[1] ?? "";
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const filled = (cell: (index: number) => string): Row => ({
    number: header.number,
    cells: Array.from({ length: width }, (_, index) => cell(index)),
  });
  const written = [filled((index) => header.cells[index] ?? ""), filled(() => "-"), ...others].map(
    ({ number, cells }) => ({ number, text: `${indent}|${cells.map(cellText).join("|")}|` }),
  );
  const blank = { number: header.number, text: "" };
  return [blank, ...outside.map((line) => ({ ...line, text: indent + line.text })), blank, ...written, blank];
}

/** The rows, and the text that is in no cell, such as a caption. */
function partsOf(lines: Line[]): { rows: Row[]; outside: Line[] } {
  const rows: Row[] = [];
  const outside: Line[] = [];
  let cells: string[] | undefined;
  for (const { number, text } of lines) {
    // Splitting on a pattern with a group gives text and tag names by turns.
    for (const [index, piece] of text.split(STRUCTURE).entries()) {
      const tag = index % 2 === 1 ? piece.toLowerCase() : undefined;
      if (tag === "tr") rows.push({ number, cells: [] });
      if (tag !== undefined) {
        cells = tag === "td" || tag === "th" ? rows.at(-1)?.cells : undefined;
        cells?.push("");
      } else if (cells) cells.push(`${cells.pop()} ${piece.trim()}`);
      else if (piece.trim() !== "") outside.push({ number, text: piece.trim() });
    }
  }
  return { rows, outside };
}

function cellText(html: string): string {
  return ` ${html.trim().replace(/\\?\|/g, "\\|")} `;
}
