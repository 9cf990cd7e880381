import { CORE_TYPES } from "../../../core/types.js";
import { isJsonObject, type Json, type JsonObject } from "../../../model/json.js";
import { propertiesOf } from "../../../schema/fields.js";

/** The core protocol's types as a module, so that the checker can work out `Omit<Tool, "name">` and its like. */
export function coreModuleText(): string {
  const declare = ([name, schema]: [string, JsonObject]): string =>
    schema.type === "object"
      ? `export interface ${name} ${objectText(schema)}`
      : `export type ${name} = ${typeText(schema)};`;
  return Object.entries(CORE_TYPES).map(declare).join("\n");
}

function typeText(schema: Json | undefined): string {
  if (!isJsonObject(schema)) return "unknown";
  const { $ref, type, allOf, items } = schema;
  const values = "const" in schema ? [schema.const] : schema.enum;
  const options = schema.anyOf ?? schema.oneOf;
  if (typeof $ref === "string") return $ref.slice("mcp:".length);
  if (Array.isArray(values)) return `(${values.map((value) => JSON.stringify(value)).join(" | ")})`;
  if (Array.isArray(options)) return `(${options.map(typeText).join(" | ")})`;
  if (Array.isArray(allOf)) return `(${allOf.map(typeText).join(" & ")})`;
  if (type === "array") return `${typeText(items)}[]`;
  if (type === "object") return objectText(schema);
  return type === undefined ? "unknown" : `(${[type].flat().join(" | ").replace("integer", "number")})`;
}

function objectText(schema: JsonObject): string {
  const required = Array.isArray(schema.required) ? schema.required : [];
  const members = Object.entries(propertiesOf(schema)).map(
    ([name, field]) => `${JSON.stringify(name)}${required.includes(name) ? "" : "?"}: ${typeText(field)}`,
  );
  // Beside fields, an index signature would make `Omit` forget them.
  return `{ ${members.join("; ") || `[key: string]: ${typeText(schema.additionalProperties)}`} }`;
}
