import { isJsonObject, type Json, type JsonObject, listOf } from "../../model/json.js";
import type { Place } from "../../model/place.js";
import type { Part } from "../../schema/fields.js";
import { childPointer } from "../../schema/pointer.js";
import { misfitsOf } from "../shapes/misfits.js";
import { keywordsOf, requiredOf, type WireShape } from "../shapes/wire-shape.js";
import { type Path, replacedIn, valueIn } from "./paths.js";
import { ANY_KEY, type Site } from "./sites.js";

/** Params that break one constraint, at the line that states it. */
export interface Violation extends Place {
  params: JsonObject;
  path: Path;
  keyword: string;
  /** What is wrong with them, as a clause. */
  clause: string;
}

const LONGEST = 100_000;

/** Servers in many languages take "7" for 7, 1 for true and null for a missing field. None takes these for another type. */
export const OF_OTHER_TYPES: Json[] = [["wrong"], "wrong", { wrong: true }];

/** For each keyword, values near `valid` that may break it. The solver is asked where none does. */
const BREAKERS: Record<string, (limit: Json, valid: Json) => Json[]> = {
  type: () => OF_OTHER_TYPES,
  const: (_, valid) => (typeof valid === "string" ? ["not-listed"] : []),
  enum: (_, valid) => (typeof valid === "string" ? ["not-listed"] : []),
  minimum: (limit) => [Number(limit) - 1],
  maximum: (limit) => [Number(limit) + 1],
  exclusiveMinimum: (limit) => [limit],
  exclusiveMaximum: (limit) => [limit],
  multipleOf: (limit, valid) => [Number(valid) + 1, Number(valid) + Number(limit) / 2],
  minLength: (limit, valid) => [String(valid).slice(0, Number(limit) - 1)],
  maxLength: (limit, valid) => [String(valid).padEnd(Number(limit) + 1, "x")],
  pattern: (_, valid) => [`!${String(valid).slice(1)}`, "! !"],
  minItems: (limit, valid) => [listOf(valid).slice(0, Number(limit) - 1)],
  maxItems: (limit, valid) => [Array(Number(limit) + 1).fill(listOf(valid)[0] ?? 0)],
  uniqueItems: (_, valid) => [[...listOf(valid), ...listOf(valid).slice(0, 1)]],
  anyOf: () => OF_OTHER_TYPES,
  oneOf: () => OF_OTHER_TYPES,
  additionalProperties: (_, valid) => [replacedIn(valid, [ANY_KEY], true)],
  unevaluatedProperties: (_, valid) => [replacedIn(valid, [ANY_KEY], true)],
  ...Object.fromEntries(
    [
      "minProperties",
      "maxProperties",
      "propertyNames",
      "patternProperties",
      "dependentRequired",
      "dependentSchemas",
      "contains",
      "not",
      "then",
      "else",
    ].map((keyword) => [keyword, () => []]),
  ),
};

const CLOSING = ["additionalProperties", "unevaluatedProperties"];

/** Whether only a server that looks at keys which the spec doesn't name can see the fault. */
export function isInUnnamedField({ keyword, path }: Violation): boolean {
  return CLOSING.includes(keyword) || path.includes(ANY_KEY);
}

/** One invalid request for each constraint. The validator has refused every one. */
export function violationsAt(shape: WireShape, sites: Site[]): Violation[] {
  const violations = new Map<string, Violation>();
  for (const site of sites) {
    for (const { part, keyword, value } of [...omissions(shape, site), ...breaches(shape, site)]) {
      const params = replacedIn(site.host, site.path, value);
      const [misfit] = isJsonObject(params) ? misfitsOf(shape, params) : [];
      const key = JSON.stringify(params);
      if (!misfit || violations.has(key)) continue;
      const place = shape.locate(childPointer(part.pointer, keyword));
      violations.set(key, { ...place, params, path: site.path, keyword, clause: misfit.clause });
    }
  }
  return [...violations.values()];
}

interface Breach {
  part: Part;
  keyword: string;
  value: Json;
}

/** A server may take a missing field for its default, or for null. */
function omissions(shape: WireShape, { path, parts, host }: Site): Breach[] {
  return parts.flatMap((part) =>
    requiredOf([part]).flatMap((name) => {
      const field = shape.child(parts, name);
      const isImplied = "default" in keywordsOf(field) || (field.length > 0 && shape.accepts(null, field));
      return isImplied
        ? []
        : { part, keyword: "required", value: replacedIn(valueIn(host, path) ?? {}, [name], undefined) };
    }),
  );
}

function breaches(shape: WireShape, { path, parts, host }: Site): Breach[] {
  const valid = valueIn(host, path) ?? null;
  return parts.flatMap((part) => {
    const keywords = Object.keys(part.node).filter((keyword) => isWorthBreaking(keyword, part.node[keyword]));
    const found = keywords.flatMap((keyword) => {
      const value = breaking(shape, parts, part, keyword, valid);
      return value === undefined || value === null ? [] : { part, keyword, value };
    });
    const isWhole = part.node.type === "integer" && typeof valid === "number";
    return isWhole ? [...found, { part, keyword: "type", value: fractionNear(valid, keywordsOf(parts)) }] : found;
  });
}

function isWorthBreaking(keyword: string, limit: Json | undefined): boolean {
  if (CLOSING.includes(keyword)) return limit === false;
  if (/^max(?:Length|Items|Properties)$/.test(keyword)) return Number(limit) <= LONGEST;
  return Object.hasOwn(BREAKERS, keyword);
}

function fractionNear(valid: number, { maximum }: JsonObject): number {
  return valid === maximum ? valid - 0.5 : valid + 0.5;
}

/** A value that breaks one keyword of `part` and, if it can be had, no other constraint. */
function breaking(shape: WireShape, parts: Part[], part: Part, keyword: string, valid: Json): Json | undefined {
  const candidates = BREAKERS[keyword]?.(part.node[keyword] ?? null, valid) ?? [];
  const { [keyword]: _, ...others } = part.node;
  const withoutKeyword = parts.map((it) => ({ ...it, node: ownKeywords(it === part ? others : it.node) }));
  const refused = candidates.filter((value) => !shape.accepts(value, [part]));
  const exact = refused.find((value) => shape.accepts(value, withoutKeyword));
  if (exact !== undefined || keyword === "type") return exact ?? refused[0];
  const sameType = { type: Array.isArray(valid) ? "array" : valid === null ? "null" : typeof valid };
  const demands = [sameType, { not: part.node }].map((node) => ({ node, pointer: "" }));
  return shape.solve([...withoutKeyword, ...demands]) ?? refused[0];
}

/** What a part takes in by reference is among the parts already. */
function ownKeywords({ $ref, allOf, ...own }: JsonObject): JsonObject {
  return own;
}
