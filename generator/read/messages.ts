import type { Shape } from "../model/extension.js";
import type { JsonObject } from "../model/json.js";
import { type Context, tolerate } from "./context.js";
import { at, definitionsShape, objectOf } from "./draft.js";
import type { FieldGroup } from "./fields/groups.js";
import { mergeFields } from "./fields/merge.js";
import type { Material } from "./material.js";
import { leadOf } from "./prose/scope.js";

const IN_LEAD =
  /(?:^(?:an?|the|each|every)|\bfields of(?: an?| the)?|\bis an?) `([A-Z][a-z]\w*)`(?: (?:object|type|entry))?(?: (?:has|contains|carries|consists|is defined|fields)\b[^`]*)?[:.]$/i;
const IN_HEADING = /^(?:the )?(?:`([A-Z][a-z]\w*)`|(\w+))(?: (?:object|type|fields))?$/i;

/** The named types of a document: those declared in TypeScript, and the tables and lists that bear a type's name. */
export function readMessages(context: Context, { types, groups }: Material): Shape[] {
  const definitions = new Map<string, JsonObject>(types.definitions);
  for (const group of groups) {
    const name = typeNameOf(group);
    if (name === undefined || definitions.has(name) || !group.fields.some(({ required }) => required !== undefined))
      continue;
    definitions.set(name, at(group.block.line, objectOf(mergeFields([group.fields]))));
  }
  if (definitions.size === 0) return [];
  const shape = tolerate(context, () =>
    definitionsShape(context, definitions, types.definitions.size > 0 ? "typescript" : "table"),
  );
  return shape ? [shape] : [];
}

function typeNameOf({ block }: FieldGroup): string | undefined {
  const isFirst = block.section.blocks.slice(0, 4).includes(block);
  const match = IN_LEAD.exec(leadOf(block).at(-1) ?? "") ?? (isFirst ? IN_HEADING.exec(block.section.title) : null);
  const name = match?.[1] ?? match?.[2];
  return name !== undefined && (match?.[1] ? /^[A-Z][a-z]/ : /^[A-Z][a-z]+[A-Z]/).test(name) ? name : undefined;
}
