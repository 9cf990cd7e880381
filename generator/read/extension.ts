import type { DocumentConfig } from "../model/config.js";
import { type Extension, type Fallback, type Method, type Shape, SIDES } from "../model/extension.js";
import { finding } from "../model/finding.js";
import { isJsonObject, type Schema } from "../model/json.js";
import { resolveRef } from "../schema/refs.js";
import { configuredMessages, configuredMethods, configuredSettings } from "./configured.js";
import type { Context } from "./context.js";
import type { Declared } from "./declared/blocks.js";
import type { FrontMatter } from "./declared/front-matter.js";
import type { Advertisement } from "./examples/capabilities.js";
import type { Fence } from "./examples/fences.js";
import { readFallback } from "./fallback.js";
import type { Identity } from "./identifier/identify.js";
import { layoutOf } from "./layout.js";
import { readMaterial } from "./material.js";
import { readMessages } from "./messages.js";
import { readMethods } from "./methods/methods.js";
import { settingsNotObject } from "./rules/settings-not-object.js";
import { bareExamples, completeExamples } from "./settings/from-examples.js";
import { readSettings } from "./settings/settings.js";

/** What is known of a document by the time that it is known to define an extension. */
export interface Definition {
  identity: Identity;
  configured: DocumentConfig;
  front: FrontMatter;
  declared: Declared;
  fences: Fence[];
  advertisements: Advertisement[];
}

/** Reads each part of an extension from the strongest source that has it: the config, the declared form, the rest. */
export async function readExtension(
  context: Context,
  definition: Definition,
): Promise<Omit<Extension, "title" | "requirements">> {
  const {
    identity: { id, line },
    configured,
    front,
    declared,
    fences,
  } = definition;
  const { file } = context.outline;
  const material = await readMaterial(context.outline, fences);

  const advertisements = [
    ...definition.advertisements.filter((listed) => listed.id === id),
    ...bareExamples(fences, id),
  ];

  const given = { ...declared.settings, ...configuredSettings(context, configured) };
  const isDeclared = front.extension !== undefined && declared.fences.size > 0;
  // In the declared form, a side without a block takes any object.
  const open =
    isDeclared && Object.keys(declared.settings).length > 0 ? [] : SIDES.filter((side) => given[side] === undefined);
  const read = open.length > 0 ? readSettings(context, material, id, advertisements, open) : undefined;
  const settings = { client: null, server: null, ...read?.settings, ...given };
  for (const shape of new Set(Object.values(settings))) if (shape) requireObject(context, shape);

  const methods = withDeclared(isDeclared ? [] : readMethods(context, material, id), declared.methods);
  const layout = layoutOf(file);
  return {
    id,
    file,
    line,
    stage: configured.stage ?? front.stage?.value ?? layout.stage,
    edition: layout.edition,
    settings,
    rivals: read?.rivals ?? [],
    fallback: fallbackOf(context, definition),
    methods: configuredMethods(context, configured, methods, line),
    messages: [...readMessages(context, material), ...configuredMessages(context, configured)],
    examples: completeExamples(advertisements),
    icons: front.icons?.value ?? [],
    links: [...context.links],
  };
}

function withDeclared(read: Method[], declared: Method[]): Method[] {
  return [...new Map([...read, ...declared].map((method) => [method.name, method])).values()];
}

function fallbackOf({ outline }: Context, { identity, configured, front }: Definition): Fallback | null {
  const read = readFallback(outline);
  if (!read && !front.fallback && !configured.fallback) return null;
  const mode = front.fallback?.value ?? (front.extension ? undefined : read?.mode) ?? "core";
  return { notes: "", line: front.fallback?.line ?? identity.line, ...read, mode, ...configured.fallback };
}

function requireObject({ findings }: Context, { schema, locate }: Shape): void {
  if (allowsObject(schema, schema, new Map())) return;
  const message = "Settings are always a JSON object, and this schema accepts none.";
  findings.push(finding(settingsNotObject, { ...locate("/type"), message }));
}

/** False only where the keywords that fix a type rule an object out. */
function allowsObject(schema: unknown, root: Schema, known: Map<unknown, boolean>): boolean {
  if (!isJsonObject(schema)) return schema !== false;
  const allows = (inner: unknown): boolean => known.get(inner) ?? allowsObject(inner, root, known);
  const {
    type = "object",
    const: only = {},
    enum: values = [{}],
    allOf = [],
    anyOf = [true],
    oneOf = [true],
    $ref,
  } = schema;
  const result =
    [type].flat().includes("object") &&
    isJsonObject(only) &&
    [values].flat().some(isJsonObject) &&
    [allOf].flat().every(allows) &&
    [anyOf, oneOf].every((options) => [options].flat().some(allows)) &&
    (typeof $ref !== "string" || allows(resolveRef(root, $ref)));
  known.set(schema, result);
  return result;
}
