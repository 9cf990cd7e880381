import { type Block, endOf, isBlock, type Outline } from "../markdown/outline.js";
import { isAside } from "../prose/scope.js";
import { type Field, fieldsInRows, type Row } from "./field.js";
import { itemRow, listRows, paragraphRow, saysMuch } from "./list.js";
import { tableRows } from "./table.js";
import type { TypeNames } from "./type-text.js";

/** A table or list that describes the fields of some object. */
export interface FieldGroup {
  kind: "table" | "list";
  block: Block;
  /** Its last line. */
  end: number;
  fields: Field[];
  /** The lines of the rows that have more cells than the header, for no reason that can be told. */
  overfull: number[];
}

export function readFieldGroups(outline: Outline, types: TypeNames): FieldGroup[] {
  const groups: { block: Block; last: Block; rows: Row[] }[] = [];
  for (const block of outline.blocks) {
    const rows = rowsIn(block);
    if (rows.length === 0) continue;
    // A run of paragraphs that each define a field is a list without bullets.
    const run = groups.at(-1);
    if (isBlock(block, "paragraph") && isBlock(run?.last, "paragraph") && run.last === block.previous) {
      run.rows.push(...rows);
      run.last = block;
    } else groups.push({ block, last: block, rows });
  }
  return groups
    .filter(({ block }) => !isAside(block))
    .map(({ block, last, rows }) => ({
      kind: isBlock(block, "table") ? "table" : "list",
      block,
      end: endOf(last.node) - 1,
      fields: fieldsInRows(rows, types),
      overfull: rows.filter(({ hasSurplus }) => hasSurplus).map(({ line }) => line),
    }));
}

function rowsIn(block: Block): Row[] {
  if (isBlock(block, "table")) return tableRows(block.node);
  if (isBlock(block, "list")) return block.within && itemRow(block.within.item) ? [] : listRows(block.node);
  const row = isBlock(block, "paragraph") && !block.within ? paragraphRow(block.node) : undefined;
  return row && saysMuch(row) ? [row] : [];
}
