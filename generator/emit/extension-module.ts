import type { Policy } from "../model/config.js";
import { SIDES, type Side } from "../model/declarations.js";
import { ExtgenError, messageOf } from "../model/error.js";
import type { Extension } from "../model/extension.js";
import { finding } from "../model/finding.js";
import type { Schema } from "../model/json.js";
import { fieldsOf } from "../schema/fields.js";
import { objectSchema } from "../schema/objects.js";
import { invalidSchema } from "../schema/rules/invalid-schema.js";
import { guardsSource } from "./guards.js";
import { type NamedMethod, nameMethods } from "./names.js";
import { pluginSource } from "./plugin.js";
import { docComment, literal } from "./printer.js";
import { SchemaSet } from "./schema-set.js";
import { settingsSchemas } from "./settings.js";
import { type Transpiled, transpile } from "./transpile.js";
import { type Compiled, compileDefinitions } from "./validators.js";

export interface ExtensionModule extends Transpiled {
  helpers: Compiled["helpers"];
}

const SETTINGS = { client: "ClientSettings", server: "ServerSettings" };
/** The fields that only one side declares. */
const OWN_FIELDS = { client: "ClientSettingsOnly", server: "ServerSettingsOnly" };

/** The module behind an extension's subpath. It imports the package's runtime and nothing of other extensions. */
export async function extensionModule(extension: Extension, policy: Policy): Promise<ExtensionModule> {
  const methods = nameMethods(extension);
  const { set, exported } = collectSchemas(extension, policy, methods);
  try {
    const compiled = await compileDefinitions(set);
    const source = [
      `import { ${[...compiled.helpers.keys()].join(", ")} } from "../runtime/validation.js";`,
      `import * as guards from "../runtime/guards.js";`,
      factsSource(extension),
      settingsAsJson(compiled.types),
      compiled.code,
      ...exported.map((name) => validatorSource(name, compiled)),
      checkersSource(extension.id, compiled),
      guardsSource("[checkers]"),
      pluginSource(methods),
    ];
    return { ...transpile("extension.ts", source.join("\n")), helpers: compiled.helpers };
  } catch (error) {
    const { id, file, line } = extension;
    const message = `No validator can be made from its schemas: ${messageOf(error)}`;
    throw new ExtgenError(`${id}: ${message}`, [finding(invalidSchema, { message, id, file, line })]);
  }
}

function collectSchemas(
  extension: Extension,
  policy: Policy,
  methods: NamedMethod[],
): { set: SchemaSet; exported: string[] } {
  const messages = new Map<string, Schema>();
  for (const { method, params, result } of methods) {
    messages.set(params, objectSchema(method.params?.schema ?? true));
    if (result) messages.set(result, objectSchema(method.result?.schema ?? true));
  }
  const exported = [...Object.values(SETTINGS), ...messages.keys()];
  const set = new SchemaSet([...exported, ...Object.values(OWN_FIELDS)]);

  const settings = settingsSchemas(extension, policy);
  const fields = { client: fieldsOf(settings.client), server: fieldsOf(settings.server) };
  for (const side of SIDES) {
    const adapt = set.add(SETTINGS[side], settings[side]);
    const own = [...fields[side]].filter(([name]) => !fields[opposite(side)].has(name));
    const properties = Object.fromEntries(own.map(([name, { schema }]) => [name, adapt(schema)]));
    if (own.length > 0) set.addAdapted(OWN_FIELDS[side], { type: "object", properties });
  }
  for (const [name, schema] of messages) set.add(name, schema);
  return { set, exported };
}

function opposite(side: Side): Side {
  return side === "client" ? "server" : "client";
}

function factsSource({ id, title, fallback }: Extension): string {
  return `${docComment(title ?? "")}export const id: ${literal(id)} = ${literal(id)};
/** When the peer lacks the extension: "core" falls back to core behaviour, "reject" refuses the request. */
export const fallback: ${literal(fallback?.mode ?? "core")} = ${literal(fallback?.mode ?? "core")};
/** What the spec says about a peer without the extension, as Markdown. */
export const fallbackNotes: string = ${literal(fallback?.notes ?? "")};`;
}

/** Settings go into the SDKs' capabilities, whose types refuse `unknown`. Comments and strings are stepped over. */
function settingsAsJson(types: string): string {
  const tokens =
    /\/\*.*?\*\/|"(?:\\.|[^"\\])*"|`(?:\\.|[^`\\])*`|^export type (\w+)|(\{\s*\[k: string\]: unknown;?\s*\})|(unknown\[\])|((?<!\]): unknown;)/gms;
  let inSettings = false;
  return types.replace(tokens, (token, declared?: string, anyObject?: string, anyArray?: string, anyField?: string) => {
    if (declared) inSettings = SIDES.some((side) => declared.startsWith(SETTINGS[side]));
    if (!inSettings) return token;
    if (anyField) return ": guards.JsonValue;";
    return anyObject ? "guards.JsonObject" : anyArray ? "guards.JsonValue[]" : token;
  });
}

function validatorExpression(name: string, { checks }: Compiled): string {
  const check = checks.get(name);
  if (!check) throw new Error(`${name} has no check`);
  return `/* @__PURE__ */ validator(${literal(name)}, ${check})`;
}

function validatorSource(name: string, compiled: Compiled): string {
  return `export const ${name}: guards.Validator<${name}> = ${validatorExpression(name, compiled)};`;
}

function checkersSource(id: string, compiled: Compiled): string {
  const hasOwnFields = (side: Side): boolean => compiled.checks.has(OWN_FIELDS[side]);
  const types = SIDES.map((side) =>
    hasOwnFields(opposite(side)) ? `(${SETTINGS[side]} & ${OWN_FIELDS[opposite(side)]})` : SETTINGS[side],
  );
  const ownFields = SIDES.map((side) =>
    hasOwnFields(side) ? validatorExpression(OWN_FIELDS[side], compiled) : "undefined",
  );
  return `/** What a guard without a side accepts. */
export type Settings = ${types.join(" | ")};
export type Extensions = { ${literal(id)}: { client: ClientSettings; server: ServerSettings; either: Settings } };
/** For the guards at the package's root. */
export const checkers: guards.Checkers = {
  id,
  client: ClientSettings,
  server: ServerSettings,
  either: /* @__PURE__ */ guards.eitherSide(ClientSettings, ServerSettings, ${ownFields.join(", ")}),
};`;
}
