import { type Extension, type Method, type Place, type Shape, SIDES } from "../model/extension.js";
import { isJsonObject, type Json, type Schema } from "../model/json.js";
import type { Reading } from "../model/project.js";
import { childPointer } from "../schema/pointer.js";
import { definitionsOf, refName, resolveRef } from "../schema/refs.js";
import { printable, printableJson, printableLines } from "../text/printable.js";
import { shortened } from "../text/shortened.js";
import { formatFindings } from "./formats/text.js";

const LONGEST_EXCERPT = 100;

/** What was read from each document, and from where. */
export function formatInspection({ extensions, skipped, findings }: Reading, format: "text" | "json"): string {
  if (format === "json") return printableJson({ extensions: extensions.map(extensionJson), skipped, findings });
  const blocks = [
    ...extensions.map((extension) => extensionLines(extension).map(printable).join("\n")),
    skipped.map(({ file, reason }) => printableLines(`${file}  skipped\n${reason.replace(/^/gm, "  ")}`)).join("\n"),
    formatFindings(findings, { color: false, sourceLine: () => undefined }).trimEnd(),
    `${extensions.length} read, ${skipped.length} skipped`,
  ];
  return `${blocks.filter((block) => block !== "").join("\n\n")}\n`;
}

function extensionJson(extension: Extension): object {
  const { id, file, line, title, stage, edition, settings, fallback, requirements, examples, links } = extension;
  return {
    ...{ id, file, line, title, stage, edition },
    settings: { client: shapeJson(settings.client), server: shapeJson(settings.server) },
    fallback,
    methods: extension.methods.map((method) => ({
      ...method,
      params: shapeJson(method.params),
      result: shapeJson(method.result),
    })),
    messages: extension.messages.map(({ source, file, line, schema }) => ({
      source,
      file,
      line,
      types: typeNames(schema),
    })),
    ...{ requirements, examples, links },
  };
}

function shapeJson(shape: Shape | null): object | null {
  return shape && { schema: shape.schema, source: shape.source, file: shape.file, line: shape.line };
}

function extensionLines(extension: Extension): string[] {
  const { id, file, line, stage, edition, settings, fallback, methods, messages, requirements } = extension;
  const where = (place: Place): string => (place.file === file ? `line ${place.line}` : `${place.file}:${place.line}`);
  const origin = (shape: Shape): string => `${shape.source}, ${where(shape)}`;
  const sections: [label: string, lines: string[]][] = [
    ["stage", stage ? [stage] : []],
    ["edition", edition ? [edition] : []],
    ...SIDES.map((side): [string, string[]] => {
      const shape = settings[side];
      return [side, shape ? [`settings from ${origin(shape)}`, ...fieldLines(shape, where)] : ["any object"]];
    }),
    [
      "fallback",
      fallback ? [`${fallback.mode}, line ${fallback.line}  ${excerpt(fallback.notes)}`] : ["not documented"],
    ],
    ["methods", methods.map(methodLine)],
    ["types", messages.map((shape) => `${origin(shape)}: ${excerpt(typeNames(shape.schema).join(", "))}`)],
    ["requirements", [String(requirements.length)]],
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

function methodLine({ name, kind, from, params, result, line }: Method): string {
  const schemas = [params && "params", result && "result"].filter(Boolean).join(" and ");
  return `${name}  ${kind}${from ? ` from the ${from}` : ""}${schemas ? `, with ${schemas}` : ""}  (line ${line})`;
}

function typeNames(schema: Schema): string[] {
  return Object.keys(definitionsOf(schema));
}

function excerpt(text: string): string {
  return shortened(text.replace(/\s+/g, " "), LONGEST_EXCERPT);
}
