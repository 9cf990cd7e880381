import type { Json } from "../../../model/json.js";
import { childPointer } from "../../../schema/pointer.js";
import { walkSchema } from "../../../schema/walk.js";
import type { Formula } from "../../../solver/logic/formulas.js";
import { mapOf, namesOf } from "../../../solver/logic/keywords.js";
import { listAt } from "../../../solver/logic/maps.js";
import type { Translation } from "../../../solver/logic/translate.js";
import { flatten, formulaOf, identityOf, keywordsOf, type Part, partAt, subpart, subparts } from "./parts.js";

/** Past this many variants, a union that is reached in several ways is opened for the first only. */
const MAX_VARIANTS = 500;

/**
 * One way to read a schema: its common parts with one branch of a union, or with what a condition switches on.
 * Unions that stand side by side are opened one at a time, so variants add up and don't multiply.
 */
export interface Variant {
  parts: Part[];
  /** The values that take this way. */
  guard: Formula;
  /** The `if` or dependency that leads here, if one does. Such a variant adds to another; the rest are alternatives. */
  condition: Formula | undefined;
  /** Where the branch stands. */
  pointer: string;
  /** The `$ref` that the branch consists of, if it has one. */
  ref: Json | undefined;
  /** The entries of `properties`, by name. */
  declared: Map<string, Part[]>;
  /** Where each required name is listed. */
  required: Map<string, string>;
}

type Way = Pick<Variant, "parts" | "guard" | "condition" | "pointer" | "ref">;

/** `parts` are flattened. */
export function variantsOf(t: Translation, parts: Part[]): Variant[] {
  const f = t.formulas;
  const variants: Variant[] = [];
  const seen = new Set<string>();
  const opened = new Set<string>();
  const open = (way: Way, newParts: Part[]): void => {
    const key = `${way.condition?.id} ${identityOf(way.parts)}`;
    if (seen.has(key)) return;
    seen.add(key);
    const fresh = variants.length < MAX_VARIANTS ? newParts : newParts.filter(({ pointer }) => !opened.has(pointer));
    for (const { pointer } of fresh) opened.add(pointer);
    const enter = (branch: Part, when?: Formula): void => {
      const added = flatten(t, [branch]).filter(({ pointer }) => !way.parts.some((part) => part.pointer === pointer));
      const guard = f.and([way.guard, when ?? t.of(branch.schema)]);
      const condition = when ? f.and([way.condition ?? f.true, when]) : way.condition;
      open(
        { parts: [...way.parts, ...added], guard, condition, pointer: branch.pointer, ref: keywordsOf(branch).$ref },
        added,
      );
    };

    const count = variants.length;
    for (const part of fresh)
      for (const branch of [...subparts(part, "anyOf"), ...subparts(part, "oneOf")]) enter(branch);
    if (variants.length === count) variants.push({ ...way, ...fieldsOf(way.parts) });
    for (const part of fresh) for (const [branch, when] of conditionals(t, part)) enter(branch, when);
  };
  open({ parts, guard: f.true, condition: undefined, pointer: parts[0]?.pointer ?? "", ref: undefined }, parts);
  return variants;
}

export function partsOf(variants: Variant[]): Part[] {
  return [...new Set(variants.flatMap(({ parts }) => parts))];
}

function conditionals(t: Translation, part: Part): [Part, Formula][] {
  const when = (parts: Part[], condition: Formula): [Part, Formula][] => parts.map((branch) => [branch, condition]);
  const dependents = Object.keys(mapOf(keywordsOf(part).dependentSchemas)).flatMap((name) =>
    when(subpart(part, "dependentSchemas", name), t.formulas.field(name)),
  );
  if (keywordsOf(part).if === undefined) return dependents;
  const test = formulaOf(t, subpart(part, "if"));
  return [...when(subpart(part, "then"), test), ...when(subpart(part, "else"), test.not), ...dependents];
}

function fieldsOf(parts: Part[]): Pick<Variant, "declared" | "required"> {
  const declared = new Map<string, Part[]>();
  const required = new Map<string, string>();
  for (const part of parts) {
    const keywords = keywordsOf(part);
    for (const name of Object.keys(mapOf(keywords.properties))) {
      listAt(declared, name).push(...subpart(part, "properties", name));
    }
    for (const [index, name] of namesOf(keywords.required).entries()) {
      required.set(name, childPointer(part.pointer, "required", index));
    }
  }
  return { declared, required };
}

/** The names that the parts give a meaning to in passing: in a condition, a dependency or a `not`. */
export function mentionedNames(t: Translation, parts: Part[]): Set<string> {
  const names: string[][] = [];
  for (const part of parts) {
    const { dependentRequired, dependentSchemas } = keywordsOf(part);
    names.push(Object.keys(mapOf(dependentSchemas)));
    for (const [name, others] of Object.entries(mapOf(dependentRequired))) names.push([name, ...namesOf(others)]);
    for (const test of flatten(t, [...subpart(part, "if"), ...subpart(part, "not")])) {
      walkSchema(test.schema, (schema, pointer) => {
        const { properties, required } = keywordsOf({ schema, pointer });
        if (!pointer.includes("/properties/")) names.push(Object.keys(mapOf(properties)), namesOf(required));
      });
    }
  }
  return new Set(names.flat());
}

/** The variants of a named type. */
export function variantsAt(t: Translation, ref: string): Variant[] {
  return variantsOf(t, flatten(t, [partAt(t, ref)]));
}
