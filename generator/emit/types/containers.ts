import { getOwn, isJsonObject, type Json, type JsonObject, listOf } from "../../model/json.js";
import { propertiesOf } from "../../schema/fields.js";
import { keyText, schemaComment } from "../printer.js";
import { enclosed, intersection, type Type, UNKNOWN, union } from "./expression.js";
import type { TypePrinter } from "./print.js";

const UNDEFINED: Type = { text: "undefined" };

/** Undefined if the schema says nothing of fields. An open object lists only its own, so that a typo doesn't compile. */
export function objectType(node: JsonObject, printer: TypePrinter): Type | undefined {
  const properties = propertiesOf(node);
  const required = new Set(listOf(node.required).map(String));
  const names = [...new Set([...Object.keys(properties), ...required, ...conditionalFields(node)])];
  const members = names.map((name) => member(name, getOwn(properties, name), required.has(name), printer));

  const others = otherFields(node, names.length > 0, printer);
  if (others === UNKNOWN) return braced([...members, "[key: string]: unknown;"]);
  if (!others) return members.length > 0 ? braced(members) : undefined;

  // An index signature speaks of the listed fields too.
  const listed = names.map((name) => printer.broad(getOwn(properties, name)));
  const absent = printer.isJson || names.every((name) => required.has(name)) ? [] : [UNDEFINED];
  const map = braced([`[key: string]: ${union([others, ...listed, ...absent]).text};`]);
  return members.length > 0 ? intersection([braced(members), map]) : map;
}

function braced(members: string[]): Type {
  return { text: `{\n${members.join("\n")}\n}` };
}

function member(name: string, schema: Json | undefined, isRequired: boolean, printer: TypePrinter): string {
  const key = keyText(name);
  // Another part of the schema may describe the field. Met with that one's optional type, this takes `undefined` away.
  if (isRequired && schema === undefined && !printer.isJson) return `${key}: {} | null;`;
  const absent = [...(isInherited(name) ? [{ text: "object" }] : []), ...(printer.isJson ? [] : [UNDEFINED])];
  // Other extensions put their keys into the same `_meta`.
  const present = intersection([printer.value(schema), name === "_meta" ? printer.broad(schema) : UNKNOWN]);
  const type = union([present, ...(isRequired ? [] : absent)]);
  return `${schemaComment(schema)}${key}${isRequired ? "" : "?"}: ${type.text};`;
}

/** Where a value lacks a field such as `toString`, reading it gives what every object inherits. */
function isInherited(name: string): boolean {
  return name in Object.prototype;
}

/** The fields that only a condition declares. They take any value where it fails. */
function conditionalFields({ then, else: otherwise, dependentSchemas }: JsonObject): string[] {
  const dependent = isJsonObject(dependentSchemas) ? Object.values(dependentSchemas) : [];
  return [then, otherwise, ...dependent].flatMap((branch) => Object.keys(propertiesOf(branch)));
}

/** The type of the fields that aren't listed, if the schema speaks of them. */
function otherFields(node: JsonObject, listsSome: boolean, printer: TypePrinter): Type | undefined {
  const { additionalProperties, patternProperties, unevaluatedProperties = false } = node;
  const patterns = isJsonObject(patternProperties) ? Object.values(patternProperties) : [];
  const isSilent = additionalProperties === undefined && unevaluatedProperties === false;
  if (patterns.length === 0 && (isSilent || (additionalProperties === false && listsSome))) return undefined;
  return union([...patterns, additionalProperties].map((schema) => printer.value(schema)));
}

/** Undefined if the schema says nothing of items. Without `prefixItems`, a tuple would refuse an ordinary array. */
export function arrayType(
  { prefixItems, items, minItems = 0, maxItems }: JsonObject,
  printer: TypePrinter,
): Type | undefined {
  if (prefixItems === undefined && items === undefined) return undefined;
  const rest = `${enclosed(printer.value(items))}[]`;
  const prefix = listOf(prefixItems);
  if (prefix.length === 0) return { text: rest };

  const most = typeof maxItems === "number" ? maxItems : Number.POSITIVE_INFINITY;
  const elements = prefix
    .slice(0, most)
    .map((item, index) => `${enclosed(printer.value(item))}${index < Number(minItems) ? "" : "?"}`);
  const isClosed = items === false || most <= prefix.length;
  return { text: `[${[...elements, ...(isClosed ? [] : [`...${rest}`])].join(", ")}]` };
}
