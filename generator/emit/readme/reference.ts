import { errorKey, type Method, SIDES, type Side } from "../../model/declarations.js";
import type { DeclaredBy } from "../../model/extension.js";
import { isJsonObject, type Json } from "../../model/json.js";
import type { Fields } from "../../schema/fields.js";
import { refName } from "../../schema/refs.js";
import { code, fenced, inline, table } from "../../text/markdown.js";
import type { Contents } from "../contents/contents.js";
import { literalsOf } from "../contents/kinds.js";
import { SETTINGS } from "../contents/settings.js";
import { methodComment } from "../module/values.js";
import { descriptionOf } from "../printer.js";
import { programsOf } from "./programs.js";

const FALLBACKS = {
  core: "A peer without it gets core behaviour.",
  reject: "It is mandatory: a peer without it is refused.",
};

const DECLARERS: Record<DeclaredBy, string> = {
  both: "Both sides list it in their capabilities.",
  server: "Only the server has to list it in its capabilities.",
  client: "Only the client has to list it in its capabilities.",
  none: "Neither side has to list it in its capabilities.",
};

/** One extension's part of the README: all that it puts on the wire, under the names that its module exports. */
export function referenceOf(contents: Contents, importPath: string): string {
  const { id, title, declaredBy, requires, fallback } = contents.extension;
  const needs = requires.length > 0 ? ` It requires ${requires.map(code).join(", ")}.` : "";
  const blocks = [
    `## ${code(id)}`,
    title && inline(title),
    `Import from ${code(importPath)}. ${DECLARERS[declaredBy]}${needs}`,
    ...SIDES.map((side) => settingsBlock(contents, side)),
    ...surfaceTables(contents),
    `**Fallback.** ${FALLBACKS[fallback?.mode ?? "core"]}`,
    // A fence keeps the notes' own headings, links and HTML from becoming this page's.
    fallback?.notes && fenced("md", fallback.notes),
    ...programsOf(contents.extension, importPath),
  ];
  return blocks.filter(Boolean).join("\n\n");
}

function settingsBlock({ definitions }: Contents, side: Side): string {
  const label = side === "client" ? "Client" : "Server";
  const rows = [...definitions.fieldsOf(SETTINGS[side])].map(([name, { schema, required }]) => [
    code(name),
    code(typeSummary(schema)),
    required ? "yes" : "",
    summary(descriptionOf(schema)),
  ]);
  if (rows.length === 0) return `**${label} settings:** none declared.`;
  return table([`${label} setting`, "Type", "Required", "Description"], rows);
}

function surfaceTables(contents: Contents): string[] {
  const { extension, definitions, types, methods, meta, additions, resultTypes, errors } = contents;
  const optional = (name: string | null | undefined): string => (name ? code(name) : "");
  const tables: [header: string[], rows: string[][]][] = [
    [
      ["Method", "Sent by", "Params", "Result", "Only with the setting", "Description"],
      methods.map((named) => [
        ...[code(named.method.name), senderOf(named.method), code(named.params.name)],
        named.result ? code(named.result.name) : "none: a notification",
        ...[optional(named.method.when), summary(methodComment(named))],
      ]),
    ],
    [
      ["`_meta` key", "On", "Value", "Description"],
      meta.map(({ meta: { key, on, description }, name }) => [
        ...[code(key), on.map(code).join(", ") || "anything"],
        ...[code(name), summary(description)],
      ]),
    ],
    [
      ["Core method", "Gains", "Type"],
      [
        ...additions.map(({ addition, name }) => [code(addition.method), `fields in its ${addition.part}`, code(name)]),
        ...resultTypes.map((it) => [code(it.method), `the result type ${code(it.resultType)}`, code(it.message.name)]),
      ],
    ],
    [
      ["In `errors`", "Code", "Data", "Message"],
      errors.map(({ error, name }) => [
        code(errorKey(error)),
        String(error.code),
        optional(name),
        summary(error.message),
      ]),
    ],
    [
      ["In `constants`", "Value"],
      extension.constants.map(({ name, value }) => [code(name), code(JSON.stringify(value))]),
    ],
    [
      ["Type", "Holds", "Description"],
      types.map(({ type, name }) => [
        code(name),
        fieldNames(definitions.fieldsOf(name)) || code(typeSummary(definitions.schemaOf(name))),
        summary(descriptionOf(type.schema)),
      ]),
    ],
  ];
  return tables.filter(([, rows]) => rows.length > 0).map(([header, rows]) => table(header, rows));
}

/** A field of a union's members has no question mark, because a member may well require it. */
function fieldNames(fields: Fields): string {
  const common = [...fields]
    .filter(([, { isConditional }]) => !isConditional)
    .map(([name, { required }]) => code(required ? name : `${name}?`));
  const varying = [...fields].filter(([, { isConditional }]) => isConditional).map(([name]) => code(name));
  return [common.join(", "), varying.length > 0 && `by variant: ${varying.join(", ")}`].filter(Boolean).join("; ");
}

function senderOf({ from, elsewhere }: Method): string {
  return elsewhere ? `${inline(elsewhere.from ?? "another party")}, not over MCP` : (from ?? "either side");
}

/** The first paragraph. The rest is in the type's own comment. */
function summary(description: string | null): string {
  return inline(description?.trim().split("\n\n", 1)[0] ?? "");
}

function typeSummary(schema: Json | undefined): string {
  if (!isJsonObject(schema)) return schema === false ? "never" : "any";
  const values = literalsOf(schema);
  if (values) return values.map((value) => JSON.stringify(value)).join(" | ");
  if (typeof schema.$ref === "string") return refName(schema.$ref) ?? "object";
  const members = schema.anyOf ?? schema.oneOf;
  if (Array.isArray(members)) return members.map(typeSummary).join(" | ");
  if (schema.type !== "array") return [schema.type ?? "any"].flat().join(" | ");
  const item = typeSummary(schema.items);
  return item.includes(" ") ? `(${item})[]` : `${item}[]`;
}
