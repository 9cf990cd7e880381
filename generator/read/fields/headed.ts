import { type Block, isBlock, type Section } from "../markdown/outline.js";
import { labelledIn } from "../prose/labelled.js";
import { DEFAULT, OPTIONAL, REQUIRED, TYPE_COLUMN } from "../words/fields.js";
import type { Words } from "../words/words.js";
import type { Row } from "./field.js";
import { rowInText } from "./list.js";
import { presenceIn, presenceUnderOptional } from "./presence.js";

/** What is said of a field stands within this many blocks of its heading. */
const MOST_BLOCKS = 10;

const DETAILS = [TYPE_COLUMN, REQUIRED, OPTIONAL, DEFAULT];

/** The field that a section defines: its title is the name, and lines such as "Type: integer" may follow. */
export function sectionRow({ title, line, blocks }: Section): Row | undefined {
  const inTitle = rowInText(`${title}:`, line, true);
  if (!inTitle) return undefined;
  const opening = blocks.slice(1, 1 + MOST_BLOCKS).filter((block) => !isBlock(block, "code"));
  const pairs = opening.flatMap(labelledIn);
  const under = (labels: Words): string | undefined => pairs.find(({ label }) => labels.include(label))?.value;
  const isLabelled = (block: Block): boolean =>
    labelledIn(block).some(({ label }) => DETAILS.some((it) => it.include(label)));
  const text = opening.find((block) => block.text !== "" && !block.within && !isLabelled(block))?.text ?? "";
  const inText = rowInText(`\`${inTitle.name}\`: ${text}`, line, true);
  return {
    ...inTitle,
    type: under(TYPE_COLUMN)?.replace(/\.$/, "") ?? (inTitle.type || inText?.type) ?? "",
    required: presenceIn(under(REQUIRED) ?? "") ?? presenceUnderOptional(under(OPTIONAL) ?? "") ?? inTitle.required,
    default: under(DEFAULT) ?? "",
    description: inText?.description || inTitle.description,
  };
}
