import { posix } from "node:path";
import type { DocumentConfig, SchemaSource } from "../model/config.js";
import { refuse } from "../model/error.js";
import { type Method, type Shape, SIDES, type Side } from "../model/extension.js";
import { parseJson } from "../schema/json-source.js";
import { danglingRef } from "../schema/rules/dangling-ref.js";
import { type Context, shapeOf } from "./context.js";
import { configPlace, configPointer } from "./document-config.js";
import { kindByName } from "./methods/names.js";
import { attempt } from "./problems.js";

type Keys = (string | number)[];

/** The sides whose settings the config gives. */
export function configuredSettings(
  context: Context,
  { settings }: DocumentConfig,
): Partial<Record<Side, Shape | null>> {
  const result: Partial<Record<Side, Shape | null>> = {};
  for (const side of SIDES) {
    const source = settings?.[side];
    if (source !== undefined)
      result[side] = source === null ? null : configuredShape(context, source, ["settings", side]);
  }
  return result;
}

/** The methods that were read, with the config's additions, corrections and removals. */
export function configuredMethods(
  context: Context,
  { methods }: DocumentConfig,
  read: Method[],
  line: number,
): Method[] {
  const result = new Map(read.map((method) => [method.name, method]));
  for (const [name, entry] of Object.entries(methods ?? {})) {
    if (entry === false) {
      result.delete(name);
      continue;
    }
    const known = result.get(name);
    const part = (key: "params" | "result"): Shape | null => {
      const source = entry[key];
      return source === undefined ? (known?.[key] ?? null) : configuredShape(context, source, ["methods", name, key]);
    };
    const kind =
      entry.kind ?? (entry.result === undefined ? (known?.kind ?? kindByName(name) ?? "request") : "request");
    const from = entry.from ?? known?.from ?? null;
    result.set(name, { name, kind, from, params: part("params"), result: part("result"), line: known?.line ?? line });
  }
  return [...result.values()];
}

export function configuredMessages(context: Context, { messages = [] }: DocumentConfig): Shape[] {
  return messages.flatMap((source, index) => configuredShape(context, source, ["messages", index], true) ?? []);
}

function configuredShape(context: Context, source: SchemaSource, keys: Keys, definitions = false): Shape | null {
  const { config, tree } = context.project;
  const load = (): Shape => {
    if (typeof source !== "string") {
      const pointer = configPointer(config, context.outline.file, ...keys);
      const locate = (inner: string) => config.locate(pointer + inner);
      return shapeOf(context, { file: config.file, value: source, locate }, "config");
    }
    const [path = "", pointer] = source.split(/#(.*)/);
    const file = posix.join(posix.dirname(config.file), path);
    context.links.add(file);
    const text = tree.kind(file) === "file" ? tree.read(file) : undefined;
    if (text === undefined) {
      const place = configPlace(config, context.outline.file, ...keys);
      refuse(danglingRef, `The schema file ${file} does not exist in the repository.`, place);
    }
    return shapeOf(context, parseJson(text, file), "config", { pointer, definitions });
  };
  return attempt(context.findings, load) ?? null;
}
