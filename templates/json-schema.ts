import type { Fields } from "./values.js";

/** A type's name, its schema as JSON text, and the types that this refers to as `#/$defs/NAME`. */
export type SchemaSource = [name: string, json: string, uses?: () => SchemaSource[]];

export type JsonSchemaConverter = (options?: { target: string }) => Fields;

const NOT_IN_DRAFT_07 = /"(?:prefixItems|(?:min|max)Contains|dependent(?:Required|Schemas)|unevaluated\w+)":/;

/** A self-contained schema, which the caller may change. */
export function jsonSchemaOf([name, json, uses]: SchemaSource, target = "draft-2020-12"): Fields {
  // A set also visits what is added while it is read.
  const reached = new Set(uses?.());
  for (const [, , more] of reached) for (const source of more?.() ?? []) reached.add(source);

  const texts = [json, ...[...reached].map(([, text]) => text)];
  const fitsDraft07 = target === "draft-07" && !texts.some((text) => NOT_IN_DRAFT_07.test(text));
  if (target !== "draft-2020-12" && !fitsDraft07) throw new Error(`${name} has no JSON Schema for ${target}.`);

  const $defs = Object.fromEntries([...reached].map(([used, text]) => [used, JSON.parse(text)]));
  return { ...JSON.parse(json), ...(reached.size > 0 && { $defs }) };
}
