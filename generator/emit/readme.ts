import { SIDES, type Side } from "../model/declarations.js";
import type { Extension } from "../model/extension.js";
import { isJsonObject, type Json, type Schema } from "../model/json.js";
import { fieldsOf } from "../schema/fields.js";
import { refName } from "../schema/refs.js";
import { code, fenced, inline, table } from "../text/markdown.js";
import { literal } from "./printer.js";

interface Entry {
  extension: Extension;
  subpath: string;
}

const FALLBACKS = {
  core: "A peer without it gets core behaviour.",
  reject: "It is mandatory: a peer without it is refused.",
};

/** The generated package's README: the catalogue of its extensions. */
export function readme(name: string, entries: Entry[]): string {
  const rows = entries.map(({ extension: { id, stage, fallback }, subpath }) => [
    code(id),
    code(`${name}/${subpath}`),
    stage ?? "",
    fallback?.mode ?? "core",
  ]);
  const isExperimental = entries.some(({ extension }) => extension.stage === "experimental");
  const blocks = [
    `# ${inline(name)}`,
    "Typed guards, validators and SDK plugins for these Model Context Protocol extensions. Each is off until you install its plugin.",
    isExperimental && "Extensions marked experimental may change or go away.",
    table(["Extension", "Import from", "Stage", "Fallback"], rows),
    entries[0] && usage(name, entries[0].extension.id),
    ...entries.flatMap(section),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function usage(name: string, id: string): string {
  const example = `import { hasExtension } from ${literal(name)};

if (hasExtension(capabilities, ${literal(id)})) {
  capabilities.extensions[${literal(id)}]; // validated and typed
}`;
  return fenced("ts", example);
}

function section({ extension }: Entry): (string | false | null)[] {
  const { id, title, methods, fallback } = extension;
  const methodRows = methods.map(({ name, kind, from }) => [code(name), kind, from ?? ""]);
  return [
    `## ${code(id)}`,
    title && inline(title),
    ...SIDES.map((side) => settingsBlock(side, extension.settings[side]?.schema ?? true)),
    methods.length > 0 && table(["Method", "Kind", "Sent by"], methodRows),
    `**Fallback.** ${FALLBACKS[fallback?.mode ?? "core"]}`,
    // A fence keeps the notes' own headings, links and HTML from becoming this page's.
    fallback?.notes ? fenced("md", fallback.notes) : null,
  ];
}

function settingsBlock(side: Side, schema: Schema): string {
  const label = side === "client" ? "Client" : "Server";
  const fields = [...fieldsOf(schema)];
  if (fields.length === 0) return `**${label} settings:** none declared.`;
  const rows = fields.map(([name, { schema: field, required }]) => [
    code(name),
    code(typeSummary(field)),
    required ? "yes" : "",
    isJsonObject(field) && typeof field.description === "string" ? inline(field.description) : "",
  ]);
  return table([`${label} setting`, "Type", "Required", "Description"], rows);
}

function typeSummary(schema: Json | undefined): string {
  if (!isJsonObject(schema)) return schema === false ? "never" : "any";
  const values = schema.const === undefined ? schema.enum : [schema.const];
  if (Array.isArray(values)) return values.map((value) => JSON.stringify(value)).join(" | ");
  if (typeof schema.$ref === "string") return refName(schema.$ref) ?? "object";
  const members = schema.anyOf ?? schema.oneOf;
  if (Array.isArray(members)) return members.map(typeSummary).join(" | ");
  if (schema.type !== "array") return [schema.type ?? "any"].flat().join(" | ");
  const item = typeSummary(schema.items);
  return item.includes(" ") ? `(${item})[]` : `${item}[]`;
}
