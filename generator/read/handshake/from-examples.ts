import { SIDES } from "../../model/declarations.js";
import type { Example } from "../../model/extension.js";
import type { JsonObject } from "../../model/json.js";
import { refTo } from "../../schema/refs.js";
import { at, type Definitions, membersOf } from "../draft.js";
import type { Advertisement } from "../examples/capabilities.js";
import type { Fence } from "../examples/fences.js";
import { byKey, inferSchema } from "../examples/infer.js";
import { type Entry, isTypeLike, jsonOf, literalOf } from "../examples/literal.js";
import { leadOf, wordsOf } from "../prose/scope.js";
import { sidesAround } from "../prose/sides.js";
import { NAMES_SETTINGS } from "./evidence.js";
import type { Source } from "./source.js";

/** A key that shows an object to be a message, capabilities, a schema or a client's configuration. */
const WRAPPER = /^(?:jsonrpc|params|result|capabilities|extensions|_meta|properties|\$schema|mcpServers)$|\//;

/** Fences that show the settings object alone, and are introduced as such. */
export function bareExamples(fences: Fence[], id: string): Advertisement[] {
  return fences.flatMap((fence) => {
    const [entry, second] = fence.literals[0]?.entries ?? [];
    const literal = literalOf(entry);
    const lead = leadOf(fence.block).at(-1) ?? "";
    if (!entry || second || entry.key !== undefined || literal?.kind !== "object") return [];
    const isWrapped = literal.entries.some(({ key = "" }) => WRAPPER.test(key));
    if (isWrapped || !NAMES_SETTINGS.test(lead) || !lead.endsWith(":")) return [];
    return [{ id, entry, fence, sides: sidesAround(fence.block) }];
  });
}

/** The examples that are whole JSON values, which a validator can be held to. */
export function completeExamples(advertisements: Advertisement[]): Omit<Example, "file">[] {
  return advertisements.flatMap(({ entry, sides }) => {
    const settings = jsonOf(entry);
    if (settings === undefined || typeof settings === "string") return [];
    return [{ side: sides?.length === 1 ? (sides[0] ?? null) : null, settings, line: entry.line }];
  });
}

/** The fields that each side's examples show, and those of the examples whose side is unknown. */
export function settingsInExamples(advertisements: Advertisement[], definitions: Definitions): Source[] {
  return [...SIDES, undefined].flatMap((side): Source[] => {
    const entries = advertisements
      .filter(({ sides }) => (side ? sides?.includes(side) : sides === undefined))
      .flatMap(({ entry }) => (literalOf(entry)?.entries.length ? entry : []));
    const [first] = entries;
    const fields = [...byKey(entries.flatMap((entry) => literalOf(entry)?.entries ?? []))].map(([name, values]) => ({
      name,
      schema: declaredType(name, values, definitions) ?? inferSchema(values),
    }));
    return first && fields.length > 0 ? [{ kind: "example", line: first.line, sides: side && [side], fields }] : [];
  });
}

/** The one declared type that shares a word with a field's name and fits the objects that the field holds. */
function declaredType(name: string, values: Entry[], definitions: Definitions): JsonObject | undefined {
  const isList = values.every((value) => literalOf(value)?.kind === "array");
  const entries = isList ? values.flatMap((value) => literalOf(value)?.entries ?? []) : values;
  const objects = entries.flatMap((entry) =>
    literalOf(entry)?.kind === "object" && !isTypeLike(entry) ? (literalOf(entry) ?? []) : [],
  );
  if (objects.length === 0 || objects.length < entries.length) return undefined;

  const noun = wordsOf(name).at(-1);
  const fitting = [...definitions].filter(([typeName, schema]) => {
    if (wordsOf(typeName).at(-1) !== noun) return false;
    const members = membersOf(schema, definitions);
    return objects.every(({ entries, elided }) => {
      const keys = byKey(entries);
      const known = members.filter((member) => keys.has(member.name)).length;
      return (
        members.length > 0 &&
        known === keys.size &&
        (elided || members.every((member) => !member.required || keys.has(member.name)))
      );
    });
  });
  const [only] = fitting;
  if (!only || fitting.length > 1) return undefined;
  const reference = { $ref: refTo(only[0]) };
  return at(values[0]?.line ?? 1, isList ? { type: "array", items: reference } : reference);
}
