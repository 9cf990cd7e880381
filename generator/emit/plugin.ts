import type { Side } from "../model/declarations.js";
import type { Shape } from "../model/shape.js";
import { fieldsOf } from "../schema/fields.js";
import type { NamedMethod } from "./names.js";
import { docComment, literal } from "./printer.js";

/** The functions of templates/plugin that each module exports, bound to its extension. */
const FUNCTIONS = {
  server: "A plugin for `new McpServer(info, { extensions })`, on SDK 2.5 or later.",
  client: "A plugin for `new Client(info, { extensions })`, on SDK 2.5 or later.",
  install: "Adds the extension to a server or client of SDK 1.29 or later, before it connects.",
  clientSupport: "Whether the client that sent this request has the extension.",
  serverSupport: "Whether the connected server has the extension.",
  withFallback: "Runs `enhanced` if the client that sent this request has the extension, else `plain`.",
  call: "Sends one of the extension's requests. Params and result are validated.",
  notify: "Sends one of the extension's notifications. Resolves to false if the peer lacks the extension.",
};

/**
 * The plugin part of an extension's module. It expects `id`, `fallback` and the validators to be declared there.
 * All logic is in templates/plugin, and a bundler drops all of this unless one of the functions is used.
 */
export function pluginSource(methods: NamedMethod[]): string {
  const functions = Object.entries(FUNCTIONS).map(
    ([name, summary]) =>
      `${docComment(summary)}export const ${name}: plugins.Api<PluginTypes>["${name}"] = /* @__PURE__ */ plugins.bind(plugins.${name}, pluginDefinition);`,
  );
  const mandatory = methods
    .filter(({ method }) => method.isExact && method.kind === "request" && method.from === "client")
    .map(({ method }) => literal(method.name));
  return `import * as plugins from "../runtime/plugin/index.js";

export type PluginTypes = {
  client: ClientSettings;
  server: ServerSettings;
  fromClient: ${methodTypes(methods, "client")};
  fromServer: ${methodTypes(methods, "server")};
  mandatory: ${mandatory.join(" | ") || "never"};
};
export type ServerOptions<Unknown extends plugins.UnknownClients = "allow"> = plugins.ServerOptions<PluginTypes, Unknown>;
export type ServerHandlers<Unknown extends plugins.UnknownClients = "allow"> = plugins.ServerHandlers<PluginTypes, Unknown>;
export type ClientOptions = plugins.ClientOptions<PluginTypes>;
export type ClientHandlers = plugins.ClientHandlers<PluginTypes>;
export type { ClientLike, ClientPlugin, RequestContext, ServerLike, ServerPlugin } from "../runtime/plugin/index.js";

const pluginDefinition: plugins.Definition = {
  id,
  fallback,
  client: ClientSettings,
  server: ServerSettings,
  methods: [${methods.map(methodDefinition).join(", ")}],
};

${functions.join("\n")}
`;
}

function methodTypes(methods: NamedMethod[], sender: Side): string {
  const members = methods
    .filter(({ method }) => (method.from ?? sender) === sender)
    .map(
      ({ method, params, result }) =>
        `${literal(method.name)}: { params: ${params}${result ? `; result: ${result}` : ""} }`,
    );
  return `{ ${members.join("; ")} }`;
}

function methodDefinition({ method, params, result }: NamedMethod): string {
  const { from } = method;
  const describesMeta = (["params", "result"] as const).filter((part) => hasMetaField(method[part]));
  const fields = [
    `name: ${literal(method.name)}`,
    from && `from: ${literal(from)}`,
    `params: ${params}`,
    result && `result: ${result}`,
    describesMeta.length > 0 && `describesMeta: ${literal(describesMeta)}`,
  ];
  return `{ ${fields.filter(Boolean).join(", ")} }`;
}

function hasMetaField(shape: Shape | null): boolean {
  return shape !== null && fieldsOf(shape.schema).has("_meta");
}
