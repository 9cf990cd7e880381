import { groupBy } from "../../model/collections.js";
import { prefixOf } from "../../model/identifier.js";
import { type Block, isBlock, rowsOf } from "../markdown/outline.js";
import { leadOf } from "../prose/scope.js";
import { EXTENSION, IDENTIFIER, RELATION } from "../words/identifier.js";
import { CAPABILITY } from "../words/settings.js";
import { type Claim, type ClaimFinder, isOfAnother } from "./claim.js";
import { identifiersIn } from "./shape.js";

const ROWS = "|-|-|\n| `com.example/a` | One. |\n| `org.sample/queue` | Reused. |\n| `com.example/b` | Two. |";

/** A register of several extensions. Whether they are the document's own is for `identify` to say. */
export const inTables: ClaimFinder = {
  name: "in-tables",
  find: (blocks) => blocks.flatMap(registered),
  examples: [[`| Extension | Purpose |\n${ROWS}`, "mention com.example/a", "mention com.example/b"]],
  counterexamples: [
    `| Key | Purpose |\n${ROWS}`,
    `## Relation to other extensions\n\n| Extension | Purpose |\n${ROWS}`,
    `These stand in \`_meta\`:\n\n| Identifier | Purpose |\n${ROWS}`,
  ],
};

function registered(block: Block): Claim[] {
  if (!isBlock(block, "table")) return [];
  const [header, ...rows] = rowsOf(block.node);
  const claims = (header?.cells ?? []).flatMap((title, column) => {
    if (![EXTENSION, IDENTIFIER, CAPABILITY].some((words) => words.areIn(title))) return [];
    return rows.flatMap(({ cells, line }): Claim[] => {
      const [found] = identifiersIn(cells[column] ?? "");
      return found?.before === "" ? [{ id: found.id, line, kind: "mention", isListed: true }] : [];
    });
  });
  const context = [block.section.title, leadOf(block).at(-1) ?? ""];
  if (context.some((text) => RELATION.areIn(text) || isOfAnother(text))) return [];
  // A vendor defines only what has its own prefix, which is the commonest one.
  const [own = []] = [...groupBy(claims, ({ id }) => prefixOf(id)).values()].sort((a, b) => b.length - a.length);
  return own.length > 1 ? own : [];
}
