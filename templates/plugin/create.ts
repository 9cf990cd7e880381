import type { Side } from "../guards.js";
import type { Fields } from "../values.js";
import type { Plugin } from "./api/options.js";
import { acceptResultTypes } from "./core/call.js";
import { passToolErrors } from "./core/tool-errors.js";
import { coreRequestsOf, watchCore } from "./core/watch.js";
import type { Definition } from "./definition.js";
import { failIfExtensionsAreDropped, wrapLookup } from "./old-sdk.js";
import { readOptions } from "./options.js";
import { addHandler } from "./receive.js";
import { requireExtension } from "./require.js";
import { advertises, type Endpoint, endpointOf, isVersion1, type Middleware, sideOf } from "./sdk.js";

/** The SDK's extension context, or its stand-in for `install`. */
interface Host {
  mcp?: object;
  client?: object;
  capability(settings: Fields): void;
  use(method: string, middleware: Middleware): void;
  /** Throws unless the extension `id` is installed too. */
  require(id: string): void;
}

/** All that can be is worked out here, once: `setup` runs for every request under `createMcpHandler`. */
function createPlugin(definition: Definition, side: Side, given: Fields): Plugin<unknown, Host> {
  const options = readOptions(definition, side, given);
  const watched = coreRequestsOf(definition, side);
  const { id } = definition;

  function attach(target: unknown, host: Host): void {
    const endpoint = endpointOf(target, side);
    const installation = { definition, options, endpoint, use: host.use.bind(host) };
    for (const required of definition.requires) if (!advertises(endpoint, required.id)) host.require(required.id);
    if (side === "client") acceptResultTypes(definition, endpoint);
    host.capability(options.settings);
    for (const [method, handler] of options.handlers) addHandler(installation, method, handler);
    if (side === "server") requireExtension(installation);
    for (const method of watched) watchCore(installation, method);
    if (side === "server" && definition.hasErrors) passToolErrors(installation, target);
  }

  return {
    id,
    setup: (host) => attach(host.mcp ?? host.client, host),
    install(target) {
      const endpoint = endpointOf(target, side);
      if (advertises(endpoint, id)) throw new Error(`${id} is already among this ${side}'s capabilities.`);
      attach(target, standInHost(endpoint, id));
      if (isVersion1(endpoint)) failIfExtensionsAreDropped(endpoint, id);
    },
  };
}

function standInHost(endpoint: Endpoint, id: string): Host {
  return {
    capability: (settings) => endpoint.registerCapabilities({ extensions: { [id]: settings } }),
    use: (method, guard) => (endpoint.use ? endpoint.use(method, guard) : wrapLookup(endpoint, method, guard)),
    require(required) {
      throw new Error(`${id} requires ${required}. Install that on this ${sideOf(endpoint)} first.`);
    },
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
