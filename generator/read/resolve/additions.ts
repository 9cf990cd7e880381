import { coreFields, corePart, isAlwaysCore, lookupInCore } from "../../core/fields.js";
import { CORE_METHODS } from "../../core/methods.js";
import { groupBy } from "../../model/collections.js";
import { type Addition, additionKey, PARTS } from "../../model/declarations.js";
import { isJsonObject, type Json, type JsonObject, type Schema, setOwn } from "../../model/json.js";
import { fieldsOf, type Lookup, propertiesOf } from "../../schema/fields.js";
import { referredType } from "../../schema/names.js";
import { definitionsOf, resolveRef } from "../../schema/refs.js";
import { type AdditionFact, type Body, type Fact, factsOf, type MethodFact } from "../facts.js";
import { inDocumentOrder, isWrittenOut, placed, type Ranked, rankedBy, statedShape } from "./precedence.js";

export function resolveAdditions(facts: Fact[]): Addition[] {
  const types = new Map(rankedBy(factsOf(facts, "type"), ({ name }) => name).map(([{ name, body }]) => [name, body]));
  const onCore = factsOf(facts, "method").filter(({ name }) => CORE_METHODS.has(name));
  const stated = [...factsOf(facts, "addition"), ...onCore.flatMap(asAdditions)];
  // The fields of a result that comes in place of the core's are not added to the core's.
  const wholeResults = new Set(stated.flatMap((fact) => (fact.resultType !== null && refOf(fact)) || []));
  const added = stated
    .filter((fact) => fact.resultType !== null || isWrittenOut(fact) || !wholeResults.has(refOf(fact)))
    .flatMap((fact) => onlyNew(fact, types));
  const additions = rankedBy(added, additionKey).map((group): Addition => {
    const [{ method, part, resultType }] = group;
    const shape = statedShape(resultType === null ? [together(group)] : group, "body");
    return { method, part, resultType, shape, ...placed(group) };
  });
  return inDocumentOrder(additions);
}

function asAdditions({ name: method, span, authority, isDropped, ...parts }: MethodFact): AdditionFact[] {
  return PARTS.filter((part) => isDropped || parts[part]).map((part) => ({
    kind: "addition",
    method,
    part,
    resultType: null,
    body: parts[part],
    span,
    authority,
    isDropped: isDropped ?? false,
  }));
}

function refOf({ body }: AdditionFact): string {
  return isJsonObject(body?.schema) ? String(body.schema.$ref ?? "") : "";
}

/** A spec shows the whole of a core message, and only what the core lacks is an addition to it. */
function onlyNew(fact: AdditionFact, types: ReadonlyMap<string, Body>): AdditionFact[] {
  const { method, part, resultType, body } = fact;
  if (isWrittenOut(fact) || resultType !== null) return [fact];
  if (!body) return [];
  const lookup: Lookup = (ref) =>
    ref.startsWith("#")
      ? resolveRef(body.schema, ref)
      : (types.get(referredType(ref) ?? "")?.schema ?? lookupInCore(ref));
  const schema = beyond(body.schema, corePart(method, part), lookup, 0);
  const { $defs } = isJsonObject(body.schema) ? body.schema : {};
  return schema ? [{ ...fact, body: { ...body, schema: { ...schema, ...($defs && { $defs }) } } }] : [];
}

/** How deep in a core message a field may be added. Some core types hold themselves. */
const DEEPEST = 4;

/** The fields that the core's schema lacks. None is required, because a peer without the extension sends none. */
function beyond(schema: Schema, core: Schema, lookup: Lookup, depth: number): JsonObject | undefined {
  if (isJsonObject(schema) && isJsonObject(core) && schema.items !== undefined && core.items !== undefined) {
    const items = beyond(schema.items as Schema, core.items as Schema, lookup, depth);
    return items && { type: "array", items };
  }
  const known = coreFields(core);
  // Where the core lists no fields, as in a tool's arguments, they are the sender's to choose.
  if (depth > DEEPEST || (depth > 0 && known.size === 0)) return undefined;
  const properties: JsonObject = {};
  for (const [name, field] of fieldsOf(schema, lookup)) {
    const inCore = known.get(name);
    const added = inCore ? beyond(field.schema, inCore.schema, lookup, depth + 1) : field.schema;
    if (added !== undefined && !isAlwaysCore(name)) setOwn<Json>(properties, name, added);
  }
  return Object.keys(properties).length > 0 ? { type: "object", properties } : undefined;
}

/** Each place in a spec may add other fields to one message. What the author wrote out is all of them. */
function together(facts: Ranked<AdditionFact>): AdditionFact {
  const [strongest] = facts;
  if (isWrittenOut(strongest) || !strongest.body) return strongest;
  const schema = joined(facts.map(({ body }) => body?.schema ?? {})) as Schema;
  return { ...strongest, body: { ...strongest.body, schema } };
}

/** The first schema, with the fields that the others have too. */
function joined(schemas: Json[]): Json {
  const [strongest = {}] = schemas;
  if (!isJsonObject(strongest) || schemas.length === 1) return strongest;
  const objects = schemas.filter(isJsonObject);
  const schema = { ...strongest };
  if (strongest.items !== undefined) schema.items = joined(objects.flatMap(({ items }) => items ?? []));
  if (strongest.properties !== undefined) {
    const byName = groupBy(
      objects.flatMap((object) => Object.entries(propertiesOf(object))),
      ([name]) => name,
    );
    schema.properties = Object.fromEntries([...byName].map(([name, same]) => [name, joined(same.map(([, it]) => it))]));
  }
  const definitions = objects.toReversed().flatMap((object) => Object.entries(definitionsOf(object)));
  return definitions.length > 0 ? { ...schema, $defs: Object.fromEntries(definitions) } : schema;
}
