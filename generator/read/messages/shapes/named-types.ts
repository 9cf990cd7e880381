import type { TypeFact } from "../../facts.js";
import type { FieldGroup } from "../../fields/groups.js";
import { leadOf } from "../../prose/scope.js";
import type { Recogniser } from "../../recogniser.js";
import { objectBody, spanOfGroup } from "./body.js";

const IN_LEAD =
  /(?:^(?:an?|the|each|every)|\bfields of(?: an?| the)?|\bis an?) `([A-Z][a-z]\w*)`(?: (?:object|type|entry))?(?: (?:has|contains|carries|consists|is defined|fields)\b[^`]*)?[:.]$/i;
const IN_HEADING = /^(?:the )?(?:`([A-Z][a-z]\w*)`|(\w+))(?: (?:object|type|fields))?$/i;

/** The tables and lists that bear a type's name. */
export const namedTypes: Recogniser = {
  name: "named-types",
  yields: ["type"],
  recognise: (page) =>
    page.groups.flatMap((group): TypeFact[] => {
      const name = typeNameOf(group);
      if (name === undefined || !group.fields.some(({ required }) => required !== undefined)) return [];
      const body = objectBody(page, group.fields, group.block.line);
      return body ? [{ kind: "type", name, body, span: spanOfGroup(page, group), authority: group.kind }] : [];
    }),
  examples: [["Each `Entry` has:\n\n- `sum` (number, required): How much.", "type Entry: { sum: number }"]],
  counterexamples: ["## Overview\n\n- `sum` (number, required): How much."],
};

function typeNameOf({ block }: FieldGroup): string | undefined {
  const isFirst = block.section.blocks.slice(0, 4).includes(block);
  const match = IN_LEAD.exec(leadOf(block).at(-1) ?? "") ?? (isFirst ? IN_HEADING.exec(block.section.title) : null);
  const name = match?.[1] ?? match?.[2];
  return name !== undefined && (match?.[1] ? /^[A-Z][a-z]/ : /^[A-Z][a-z]+[A-Z]/).test(name) ? name : undefined;
}
