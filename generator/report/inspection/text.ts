import { type Addition, type Method, SIDES, type WireError } from "../../model/declarations.js";
import type { Extension } from "../../model/extension.js";
import { isJsonObject, type Json } from "../../model/json.js";
import type { Place } from "../../model/place.js";
import type { Shape } from "../../model/shape.js";
import { ownTypes } from "../../model/surface.js";
import { propertiesOf } from "../../schema/fields.js";
import { childPointer } from "../../schema/pointer.js";
import { refName, resolveRef } from "../../schema/refs.js";
import { shortened } from "../../text/shortened.js";
import { typesBySource } from "./json.js";

const LONGEST_EXCERPT = 100;

/** One extension as `inspect` prints it. */
export function extensionLines(extension: Extension): string[] {
  const { id, file, line, stage, edition, declaredBy, requires, settings, fallback } = extension;
  const { methods, meta, additions, errors, constants, requirements, pages, taken, unread } = extension;
  const where = (place: Place): string => (place.file === file ? `line ${place.line}` : `${place.file}:${place.line}`);
  const origin = (shape: Shape): string => `${shape.source}, ${where(shape)}`;
  const each = <T extends Place>(items: T[], describe: (item: T) => string): string[] =>
    items.map((item) => `${describe(item)}  (${where(item)})`);
  const sections: [label: string, lines: string[]][] = [
    ["stage", stage ? [stage] : []],
    ["edition", edition ? [edition] : []],
    ["pages", pages.slice(1)],
    ["files", taken.map((it) => `${it.file}  ${it.reason}`)],
    ["declared by", declaredBy === "both" ? [] : [declaredBy]],
    ["requires", requires],
    ...SIDES.map((side): [string, string[]] => {
      const shape = settings[side];
      return [side, shape ? [`settings from ${origin(shape)}`, ...fieldLines(shape, where)] : ["any object"]];
    }),
    ["fallback", [fallback ? `${fallback.mode}, ${where(fallback)}  ${excerpt(fallback.notes)}` : "not documented"]],
    ["methods", each(methods, methodLine)],
    ["_meta", each(meta, ({ key, on, shape }) => `${key}  on ${on.join(", ") || "anything"}${glimpse(shape)}`)],
    ["core messages", each(additions, additionLine)],
    ["errors", each(errors, errorLine)],
    ["constants", each(constants, ({ name, value }) => `${name} = ${excerpt(JSON.stringify(value))}`)],
    ["types", typesBySource(ownTypes(extension)).flatMap(([first, names]) => wrapped(`${origin(first)}:`, names))],
    ["requirements", [String(requirements.length)]],
    ["unread", each(unread, ({ reason }) => reason)],
  ];
  const body = sections.flatMap(([label, lines]) =>
    lines.map((text, index) => `  ${(index === 0 ? label : "").padEnd(14)}${text}`.trimEnd()),
  );
  return [`${file}:${line}  ${id}`, ...body];
}

function fieldLines({ schema, locate }: Shape, where: (place: Place) => string): string[] {
  const root = isJsonObject(schema) && typeof schema.$ref === "string" ? resolveRef(schema, schema.$ref) : schema;
  if (!isJsonObject(root) || !isJsonObject(root.properties)) return [];
  const required = new Set(Array.isArray(root.required) ? root.required : []);
  return Object.entries(root.properties).map(([name, field]) => {
    const place = root === schema ? `  (${where(locate(childPointer("/properties", name)))})` : "";
    return `  ${name}${required.has(name) ? "" : "?"}: ${excerpt(typeOf(field))}${place}`;
  });
}

/** A glimpse of a field's type. The JSON format has the whole schema. */
function typeOf(schema: Json | undefined): string {
  if (!isJsonObject(schema)) return schema === false ? "never" : "any";
  const values = schema.const === undefined ? schema.enum : [schema.const];
  const branches = schema.anyOf ?? schema.oneOf;
  if (Array.isArray(values)) return values.map((value) => JSON.stringify(value)).join(" | ");
  if (Array.isArray(branches)) return branches.map(typeOf).join(" | ");
  if (typeof schema.$ref === "string") return refName(schema.$ref) ?? "(the settings)";
  if (schema.type === "array") return `array of ${typeOf(schema.items)}`;
  return [schema.type ?? "any"].flat().join(" | ");
}

function glimpse(shape: Shape | null): string {
  if (!shape) return "";
  const fields = Object.keys(propertiesOf(shape.schema));
  return `: ${shape.named ?? excerpt(fields.length > 0 ? `{ ${fields.join(", ")} }` : typeOf(shape.schema))}`;
}

function methodLine({ name, kind, from, elsewhere, when, params, result }: Method): string {
  const sender = elsewhere?.from ?? from;
  const route = [sender && `from the ${sender}`, elsewhere?.to && `to the ${elsewhere.to}`].filter(Boolean);
  const schemas = [params && "params", result && "result"].filter(Boolean).join(" and ");
  const remarks = [elsewhere && "outside MCP", when && `when ${when}`, schemas && `with ${schemas}`].filter(Boolean);
  return [`${name}  ${[kind, ...route].join(" ")}`, ...remarks].join(", ");
}

function additionLine({ method, part, resultType, shape }: Addition): string {
  return `${method}  ${resultType === null ? `adds to its ${part}` : `result type "${resultType}"`}${glimpse(shape)}`;
}

function errorLine({ code, name, message, data }: WireError): string {
  return `${code}  ${name ?? excerpt(message ?? "")}${glimpse(data)}`.trimEnd();
}

/** A list of names after a label, on as many lines as it takes. */
function wrapped(label: string, names: string[]): string[] {
  const lines = [label];
  for (const [index, name] of names.entries()) {
    if ((lines.at(-1)?.length ?? 0) + name.length > LONGEST_EXCERPT) lines.push(" ");
    lines[lines.length - 1] += ` ${name}${index < names.length - 1 ? "," : ""}`;
  }
  return lines;
}

function excerpt(text: string): string {
  return shortened(text.replace(/\s+/g, " "), LONGEST_EXCERPT);
}
