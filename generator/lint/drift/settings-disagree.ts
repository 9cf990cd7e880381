import type { Schema } from "../../model/json.js";
import type { Shape } from "../../model/shape.js";
import { type Field, fieldsOf, lookupIn, partsOf } from "../../schema/fields.js";
import { childPointer } from "../../schema/pointer.js";
import { closedPart } from "../closed.js";
import type { LintRule } from "../rule.js";

export const settingsDisagree: LintRule = {
  name: "settings-disagree",
  level: "warning",
  summary: "Two descriptions of the same settings, such as the prose and a schema file, contradict each other.",
  reason: "Implementations that follow different ones refuse each other's settings.",
  example: '- `formats` (REQUIRED): what the client can show\nschema.json: "formats" is not in "required"',
  remedy: "Correct one of them. `extgen inspect` shows which one extgen follows.",
  *check({ settings, rivals }) {
    for (const { side, shape: rival } of rivals) {
      const chosen = settings[side];
      const ours = fieldsOf(chosen?.schema ?? true);
      const theirs = fieldsOf(rival.schema);
      for (const name of new Set([...ours.keys(), ...theirs.keys()])) {
        const here = { shape: chosen, field: ours.get(name) };
        const there = { shape: rival, field: theirs.get(name) };
        const [first, second] = contradiction(here, there) ?? [];
        if (first === undefined) continue;
        const { file, line } = rival.locate(there.field?.pointer ?? "");
        yield {
          ...chosen?.locate(here.field?.pointer ?? ""),
          side,
          pointer: childPointer("", name),
          message: `\`${name}\` is ${first} here, but ${second} in ${file}:${line}.`,
          hint: "Correct one of them. extgen follows this one.",
        };
      }
    }
  },
};

interface Account {
  shape: Shape | null;
  field: Field | undefined;
}

/** How each of two accounts has a field, if they can't both be right. */
function contradiction(a: Account, b: Account): [string, string] | undefined {
  if (!a.field) return omits(a) ? ["missing", "described"] : undefined;
  if (!b.field) return omits(b) ? ["described", "missing"] : undefined;
  if (a.shape?.source === "example") return undefined;

  const [typeA, typeB] = [typeOf(a), typeOf(b)];
  if (typeA && typeB && typeA !== typeB) return [`of type ${typeA}`, `of type ${typeB}`];
  if (a.field.required === b.field.required || leavesPresenceOpen(a.field.required ? b : a)) return undefined;
  return a.field.required ? ["required", "optional"] : ["optional", "required"];
}

/** Prose may single out some fields, whereas a schema or a type sets out to name them all. */
function omits({ shape }: Account): boolean {
  return shape === null || isFormal(shape) || closedPart(shape.schema) !== undefined;
}

/** A table or list that marks no field as required may simply not deal with the question. */
function leavesPresenceOpen({ shape }: Account): boolean {
  return shape !== null && !isFormal(shape) && ![...fieldsOf(shape.schema).values()].some(({ required }) => required);
}

function isFormal({ source }: Shape): boolean {
  return source !== "table" && source !== "list" && source !== "example";
}

/** Prose rarely tells integers from numbers, so they count as one. */
function typeOf({ shape, field }: Account): string | undefined {
  const root: Schema = shape?.schema ?? true;
  const type = partsOf(field?.schema, lookupIn(root)).find(({ node }) => node.type !== undefined)?.node.type;
  return type === undefined ? undefined : [type].flat().sort().join(" or ").replace("integer", "number");
}
