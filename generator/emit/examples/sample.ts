import type { Side } from "../../model/declarations.js";
import type { Extension } from "../../model/extension.js";
import { getOwn, isJsonObject, type Json, type JsonObject, listOf, type Schema } from "../../model/json.js";
import { accepts } from "../../schema/evaluate.js";
import { type Lookup, lookupIn, partsOf, propertiesOf } from "../../schema/fields.js";
import { literalsOf } from "../contents/kinds.js";

/** Finds a value that a schema in normal form accepts, or gives undefined. `kind` is for a schema without `type`. */
export type Sampler = (schema: Schema, kind?: "object") => Json | undefined;

/** A sample with more values than this would be no help to a reader, and a recursive schema may never end. */
const MOST_VALUES = 200;

/** The obvious value, if it is valid. Unlike the solver, this costs next to nothing. */
export const plainSample: Sampler = (schema, kind) => {
  const value = guess([schema], { lookup: lookupIn(schema), left: MOST_VALUES }, kind);
  return accepts(schema, value) && (!kind || isJsonObject(value)) ? value : undefined;
};

/** The spec's own example if it is valid: its values mean something. */
export function settingsSample({ settings, examples }: Extension, side: Side, sample: Sampler): JsonObject | undefined {
  const schema = settings[side]?.schema ?? true;
  const shown = examples.filter((example) => example.side === side).map((example) => example.settings);
  const listed = new Set(Object.keys(propertiesOf(schema)));
  // A field that the type doesn't list wouldn't compile, and one that is optional may promise what a stub doesn't do.
  const isNeeded = ([key, value]: [string, Json]): boolean => listed.has(key) && value !== true;
  const trimmed = shown.filter(isJsonObject).map((it) => Object.fromEntries(Object.entries(it).filter(isNeeded)));
  const isFlat = (it: JsonObject): boolean => !Object.values(it).flat().some(isJsonObject);
  return (
    trimmed.find((it) => isFlat(it) && accepts(schema, it)) ?? (sample(schema, "object") as JsonObject | undefined)
  );
}

function guess(schemas: Json[], search: { lookup: Lookup; left: number }, kind?: string): Json {
  if (search.left-- <= 0) return null;
  const nodes = schemas.flatMap((schema) => withFirstBranches(schema, search.lookup));
  const stated = (keyword: string): Json | undefined => nodes.find((node) => keyword in node)?.[keyword];
  const [suggested] = [...nodes.flatMap((node) => literalsOf(node) ?? []), ...listOf(stated("examples"))];
  if (suggested !== undefined) return suggested;

  const [type] = [stated("type") ?? kind ?? "string"].flat();
  if (type === "boolean") return false;
  if (type === "integer" || type === "number") return stated("minimum") ?? 0;
  if (type === "string") return "x".repeat(Math.min(Number(stated("minLength") ?? 0), MOST_VALUES));
  if (type === "array") return stated("minItems") ? [guess([stated("items") ?? true], search)] : [];
  if (type !== "object") return null;
  const required = new Set(nodes.flatMap((node) => listOf(node.required).map(String)));
  const described = (name: string): Json[] => nodes.flatMap((node) => getOwn(propertiesOf(node), name) ?? []);
  return Object.fromEntries([...required].map((name) => [name, guess(described(name), search)]));
}

/** The schemas that a value has to satisfy, if it takes the first way out of each union. */
function withFirstBranches(schema: Json | undefined, lookup: Lookup): JsonObject[] {
  const nodes = new Set(partsOf(schema, lookup).map(({ node }) => node));
  for (const { anyOf, oneOf } of nodes) {
    for (const { node } of partsOf(listOf(anyOf ?? oneOf)[0], lookup)) nodes.add(node);
  }
  return [...nodes];
}
