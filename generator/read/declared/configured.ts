import { posix } from "node:path";
import type { DocumentConfig, MethodConfig, SchemaSource } from "../../model/config.js";
import { SIDES } from "../../model/declarations.js";
import { refuse } from "../../model/error.js";
import { spanAt } from "../../model/place.js";
import { parseJson } from "../../schema/json-source.js";
import { danglingRef } from "../../schema/rules/dangling-ref.js";
import { type Context, shapeOf } from "../context.js";
import { configPointer } from "../document-config.js";
import type { Body, Fact, Seen } from "../facts.js";
import { attempt } from "../problems.js";

type Keys = (string | number)[];

/** The config's entry for one extension. `keys` lead from the entry to a value. */
interface Entry {
  seen(...keys: Keys): Seen;
  body(source: SchemaSource | undefined, ...keys: Keys): Body | undefined;
}

/** What the config says about the extension `id` of a document. */
export function configFacts(context: Context, id: string, configured: DocumentConfig): Fact[] {
  const { config } = context.project;
  const entry: Entry = {
    seen: (...keys) => ({
      span: spanAt(config.locate(configPointer(config, context.outline.file, id, keys))),
      authority: "config",
    }),
    body: (source, ...keys) => (source === undefined ? undefined : configuredBody(context, id, source, keys)),
  };
  const { methods = {}, types = {}, constants = {} } = configured;
  return [
    ...handshakeFacts(configured, entry),
    ...Object.entries(methods).flatMap(([name, method]) => methodFacts(name, method, entry)),
    ...metaFacts(configured, entry),
    ...errorFacts(configured, entry),
    ...Object.entries(types).flatMap(([name, source]): Fact[] => {
      const body = entry.body(source, "types", name);
      return body ? [{ kind: "type", name, body, ...entry.seen("types", name) }] : [];
    }),
    ...Object.entries(constants).map(
      ([name, value]): Fact => ({ kind: "constant", name, value, ...entry.seen("constants", name) }),
    ),
  ];
}

function handshakeFacts({ settings, fallback, declaredBy, requires }: DocumentConfig, { seen, body }: Entry): Fact[] {
  const facts: Fact[] = [];
  for (const side of SIDES) {
    const source = settings?.[side];
    if (source === undefined) continue;
    const given = source === null ? null : (body(source, "settings", side) ?? null);
    facts.push({ kind: "settings", sides: [side], body: given, ...seen("settings", side) });
  }
  if (fallback) facts.push({ kind: "fallback", ...fallback, ...seen("fallback") });
  if (declaredBy) facts.push({ kind: "declared-by", declaredBy, ...seen("declaredBy") });
  if (requires) facts.push({ kind: "requires", ids: requires, ...seen("requires") });
  return facts;
}

function methodFacts(name: string, method: MethodConfig | false, { seen, body }: Entry): Fact[] {
  if (method === false) return [{ kind: "method", name, isDropped: true, ...seen("methods", name) }];
  const { kind, from, elsewhere, when, resultTypes = {} } = method;
  const additions = Object.entries(resultTypes).map(([resultType, source]): Fact => {
    const keys = ["methods", name, "resultTypes", resultType];
    const said = source === false ? { isDropped: true } : { body: body(source, ...keys) };
    return { kind: "addition", method: name, part: "result", resultType, ...said, ...seen(...keys) };
  });
  const fact: Fact = {
    kind: "method",
    name,
    from,
    when,
    messageKind: kind ?? (method.result === undefined ? undefined : "request"),
    elsewhere: elsewhere && { from: elsewhere.from ?? null, to: elsewhere.to ?? null },
    params: body(method.params, "methods", name, "params"),
    result: body(method.result, "methods", name, "result"),
    ...seen("methods", name),
  };
  return [fact, ...additions];
}

function metaFacts({ meta = {} }: DocumentConfig, { seen, body }: Entry): Fact[] {
  return Object.entries(meta).flatMap(([key, given]): Fact[] => {
    if (given === false) return [{ kind: "meta", key, on: [], isDropped: true, ...seen("meta", key) }];
    return [given].flat().map(({ on = [], schema }, index) => {
      const keys = Array.isArray(given) ? ["meta", key, index] : ["meta", key];
      return { kind: "meta", key, on: [on].flat(), body: body(schema, ...keys, "schema"), ...seen(...keys) };
    });
  });
}

function errorFacts({ errors = {} }: DocumentConfig, { seen, body }: Entry): Fact[] {
  return Object.entries(errors).map(([key, error]): Fact => {
    if (error === false) return { kind: "error", code: Number(key), isDropped: true, ...seen("errors", key) };
    const { code, message } = error;
    const data = body(error.data, "errors", key, "data");
    return { kind: "error", name: key, code, message, data, ...seen("errors", key) };
  });
}

/** The schema that the config writes out or points to at `keys`. A fault in it becomes a finding. */
export function configuredBody(
  context: Context,
  id: string,
  source: SchemaSource,
  keys: Keys,
  definitions = false,
): Body | undefined {
  const { config, tree } = context.project;
  const inConfig = configPointer(config, context.outline.file, id, keys);
  return attempt(context.findings, () => {
    if (typeof source !== "string") {
      const locate: Body["locate"] = (inner) => config.locate(inConfig + inner);
      return shapeOf(context, { file: config.file, value: source, locate }, "config");
    }
    const [path = "", pointer] = source.split(/#(.*)/);
    const file = posix.join(posix.dirname(config.file), path);
    context.links.add(file);
    const text = tree.kind(file) === "file" ? tree.read(file) : undefined;
    if (text === undefined) {
      refuse(danglingRef, `The schema file ${file} does not exist in the repository.`, config.locate(inConfig));
    }
    return shapeOf(context, parseJson(text, file), "config", { pointer, definitions });
  });
}
