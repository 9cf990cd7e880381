import type { Definitions } from "../draft.js";
import { type Block, isBlock, type Outline } from "../markdown/outline.js";
import { isAside } from "../prose/scope.js";
import { type Field, fieldsOf, type Row } from "./field.js";
import { listRows, paragraphRow } from "./list.js";
import { tableRows } from "./table.js";

/** A table or list that describes the fields of some object. */
export interface FieldGroup {
  kind: "table" | "list";
  block: Block;
  fields: Field[];
}

export function readFieldGroups(outline: Outline, definitions: Definitions): FieldGroup[] {
  const groups: { block: Block; rows: Row[] }[] = [];
  let runEnd: Block | undefined;
  for (const block of outline.blocks) {
    if (isBlock(block, "table")) groups.push({ block, rows: tableRows(block.node) });
    else if (isBlock(block, "list") && !isInField(block)) groups.push({ block, rows: listRows(block.node) });
    else if (isBlock(block, "paragraph") && !block.within) {
      // A run of paragraphs that each define a field is a list without bullets.
      const row = paragraphRow(block.node);
      if (!row || (row.type === "" && row.presence === "")) continue;
      if (runEnd === block.previous) groups.at(-1)?.rows.push(row);
      else groups.push({ block, rows: [row] });
      runEnd = block;
    }
  }
  return groups
    .filter(({ block, rows }) => rows.length > 0 && !isAside(block))
    .map(({ block, rows }) => ({
      kind: isBlock(block, "table") ? "table" : "list",
      block,
      fields: fieldsOf(rows, definitions),
    }));
}

function isInField({ within }: Block): boolean {
  const [first] = within?.item.children ?? [];
  return first?.type === "paragraph" && paragraphRow(first) !== undefined;
}
