import { docComment } from "../printer.js";

/** The functions of templates/plugin that each module exports, bound to its extension. */
const FUNCTIONS = {
  server: "A plugin for `new McpServer(info, { extensions })`, on SDK 2.5 or later.",
  client: "A plugin for `new Client(info, { extensions })`, on SDK 2.5 or later.",
  install: "Adds the extension to a server or client of SDK 1.29 or later, before it connects.",
  clientSupport: "Whether the client that sent this request has the extension.",
  serverSupport: "Whether the connected server has the extension.",
  withFallback: "Runs `enhanced` if the client that sent this request has the extension, else `plain`.",
  call: "Sends one of the extension's requests, or a core request that it adds to. Params and result are validated.",
  notify: "Sends one of the extension's notifications. Resolves to false if the peer lacks the extension.",
  createResult: "One of the extension's result types, for a tool's, prompt's or resource's callback to return.",
  addedParams: "The validated fields that the extension adds to the core request that `ctx` belongs to.",
};

/** The plugin part of a module, which a bundler drops unless one of the functions is used. */
export function pluginSource(types: string, definition: string): string {
  const functions = Object.entries(FUNCTIONS).map(
    ([name, summary]) =>
      `${docComment(summary)}export const ${name}: plugins.Api<PluginTypes>["${name}"] = /* @__PURE__ */ bind(plugins.${name}, pluginDefinition);`,
  );
  return `import * as plugins from "../runtime/plugin/index.js";
import { bind } from "../runtime/values.js";

export type PluginTypes = ${types};
export type ServerOptions<Unknown extends plugins.UnknownClients = "allow"> = plugins.ServerOptions<PluginTypes, Unknown>;
export type ServerHandlers<Unknown extends plugins.UnknownClients = "allow"> = plugins.ServerHandlers<PluginTypes, Unknown>;
export type ClientOptions = plugins.ClientOptions<PluginTypes>;
/** The params of a core request, as call() takes them from this client. */
export type CoreParams<Client, Method extends plugins.Callable> = plugins.CoreParams<PluginTypes, Client, Method>;
export type ClientHandlers = plugins.ClientHandlers<PluginTypes>;
export type { ClientLike, ClientPlugin, RequestContext, ServerLike, ServerPlugin } from "../runtime/plugin/index.js";

/** For the package's own use, in a module that serves several revisions and in the option \`resultTypesOf\`. */
export const pluginDefinition: plugins.TypedDefinition<PluginTypes> = ${definition};
${functions.join("\n")}
`;
}
