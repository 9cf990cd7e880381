import type { Side } from "../guards.js";
import type { Fields } from "../values.js";
import type { Definition } from "./definition.js";
import type { Installation } from "./installation.js";
import { failIfExtensionsAreDropped, wrapLookup } from "./old-sdk.js";
import { readOptions } from "./options.js";
import { addHandler } from "./receive.js";
import { requireExtension } from "./require.js";
import { advertises, type Endpoint, endpointOf, isVersion1, type Middleware, sideOf } from "./sdk.js";
import type { Plugin } from "./types.js";

/** The SDK's extension context, or its stand-in for `install`. */
interface Host {
  mcp?: object;
  client?: object;
  capability(settings: Fields): void;
  use(method: string, middleware: Middleware): void;
}

/** Options are checked here, once: `setup` runs for every request under `createMcpHandler`. */
function createPlugin(definition: Definition, side: Side, options: Fields): Plugin<unknown, Host> {
  const { settings, handlers, requiredForTools, allowUnknown } = readOptions(definition, side, options);
  const { id } = definition;

  function attach(endpoint: Endpoint, host: Host): void {
    const installation: Installation = {
      definition,
      endpoint,
      admits: ({ status }) => status === "supported" || (status === "unknown" && allowUnknown),
    };
    host.capability(settings);
    for (const [method, handler] of handlers) addHandler(installation, method, handler);
    if (side === "server") requireExtension(installation, requiredForTools, host.use.bind(host));
  }

  return {
    id,
    setup: (host) => attach(endpointOf(host.mcp ?? host.client, side), host),
    install(target) {
      const endpoint = endpointOf(target, side);
      if (advertises(endpoint, id)) throw new Error(`${id} is already among this ${side}'s capabilities.`);
      attach(endpoint, standInHost(endpoint, id));
      if (isVersion1(endpoint)) failIfExtensionsAreDropped(endpoint, id);
    },
  };
}

function standInHost(endpoint: Endpoint, id: string): Host {
  return {
    capability: (settings) => endpoint.registerCapabilities({ extensions: { [id]: settings } }),
    use: (method, guard) => (endpoint.use ? endpoint.use(method, guard) : wrapLookup(endpoint, method, guard)),
  };
}

export function server(definition: Definition, options: Fields): object {
  return createPlugin(definition, "server", options);
}

export function client(definition: Definition, options: Fields): object {
  return createPlugin(definition, "client", options);
}

export function install(definition: Definition, target: unknown, options: Fields): void {
  createPlugin(definition, sideOf(endpointOf(target)), options).install(target);
}
