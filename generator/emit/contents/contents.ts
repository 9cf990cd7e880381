import type { Policy } from "../../model/config.js";
import type { Addition, MetaKey, Method, NamedType, Part, Side, WireError } from "../../model/declarations.js";
import type { Extension } from "../../model/extension.js";
import { compareText, getOwn } from "../../model/json.js";
import { pascalCase, uniqueName } from "../../model/names.js";
import { ownTypes } from "../../model/surface.js";
import { coreName } from "../../schema/names.js";
import { Definitions, typeIdentifier } from "./definitions.js";
import { addMessage, isReading, type Message } from "./message.js";
import { addSettings, SETTINGS, type SideOnly } from "./settings.js";

/** An extension's declarations, each with the name that its type and validator have in the module. */
export interface Contents {
  extension: Extension;
  definitions: Definitions;
  /** The names that are exported, each as a type and a validator. */
  exported: string[];
  /** The names that need a check without being exported. */
  internal: string[];
  sideOnly: Record<Side, SideOnly>;
  types: { type: NamedType; name: string }[];
  methods: NamedMethod[];
  meta: { meta: MetaKey; name: string }[];
  additions: { addition: Addition; name: string }[];
  /** `usual` names the core's own result for the method. */
  resultTypes: { method: string; resultType: string; message: Message; usual: string | undefined }[];
  errors: { error: WireError; name: string | undefined }[];
}

export interface NamedMethod {
  method: Method;
  params: Message;
  /** undefined for a notification. */
  result: Message | undefined;
}

/** The types that every module exports. */
const RESERVED = [
  ...Object.values(SETTINGS),
  ...["Settings", "Extensions", "MetaKeys", "PluginTypes", "CoreParams", "RequestContext"],
  ...["Server", "Client"].flatMap((side) => ["Options", "Handlers", "Plugin", "Like"].map((suffix) => side + suffix)),
];

/** The core methods whose result the SDKs let an extension replace. */
export const USUAL_RESULTS: Record<string, string> = {
  "tools/call": "CallToolResult",
  "prompts/get": "GetPromptResult",
  "resources/read": "ReadResourceResult",
};

export function contentsOf(extension: Extension, policy: Policy): Contents {
  const definitions = new Definitions(extension.types, RESERVED);
  const types = ownTypes(extension).map((type) => ({ type, name: definitions.ofType(type.name) }));
  const sideOnly = addSettings(definitions, extension, policy);
  const methods = addMethods(definitions, extension);
  const meta = extension.meta.map((key) => ({
    meta: key,
    name: definitions.add(metaName(key, extension), key.shape, "value"),
  }));
  const additions = extension.additions
    .filter(({ resultType, shape }) => resultType === null && shape !== null)
    .map((addition) => {
      const wanted = `${typeIdentifier(addition.method)}Added${pascalCase(addition.part)}`;
      return { addition, name: definitions.add(wanted, addition.shape, "object") };
    });
  const resultTypes = addResultTypes(definitions, extension);
  const errors = extension.errors.map((error) => {
    const wanted = `${typeIdentifier(error.name ?? `Error${error.code}`, "Error")}Data`;
    return { error, name: error.data ? definitions.add(wanted, error.data, "value") : undefined };
  });

  const messages = [
    ...methods.flatMap(({ params, result }) => [params, result]),
    ...resultTypes.map((it) => it.message),
  ];
  const names = [...types, ...messages, ...meta, ...additions, ...errors].flatMap((it) => it?.name ?? []);
  const exported = [...new Set([...Object.values(SETTINGS), ...names])];
  const internal = [
    ...Object.values(sideOnly).map((it) => it.definition),
    ...resultTypes.map(({ usual }) => usual),
  ].filter((name) => name !== undefined);
  return { extension, definitions, exported, internal, sideOnly, types, methods, meta, additions, resultTypes, errors };
}

/** `search/query` gets `SearchQueryParams` and `SearchQueryResult`. Sorted, so that moving a section renames nothing. */
function addMethods(definitions: Definitions, { methods }: Extension): NamedMethod[] {
  const stems = new Set<string>();
  return methods
    .toSorted((a, b) => compareText(a.name, b.name))
    .map((method) => {
      const stem = uniqueName(typeIdentifier(pascalCase(method.name), "Method"), stems);
      const isRequest = method.kind === "request";
      const isRead = isReading(method.name);
      const add = (part: Part): Message =>
        addMessage(definitions, stem + pascalCase(part), method[part], isRequest ? part : "notification", isRead);
      return { method, params: add("params"), result: isRequest ? add("result") : undefined };
    });
}

function addResultTypes(definitions: Definitions, { additions }: Extension): Contents["resultTypes"] {
  return additions.flatMap(({ method, resultType, shape }) => {
    if (resultType === null) return [];
    const message = addMessage(definitions, `${typeIdentifier(resultType)}Result`, shape, "result");
    const usual = getOwn(USUAL_RESULTS, method);
    return { method, resultType, message, usual: usual && definitions.ofType(coreName(usual)) };
  });
}

/** `com.example/price` gets `PriceMeta`, or `PriceToolMeta` if the key has another shape elsewhere. */
function metaName({ key, on: [carrier] }: MetaKey, { meta }: Extension): string {
  const hasOtherShapes = meta.filter((other) => other.key === key).length > 1;
  return `${typeIdentifier(key.slice(key.lastIndexOf("/") + 1))}${hasOtherShapes ? pascalCase(carrier ?? "") : ""}Meta`;
}
