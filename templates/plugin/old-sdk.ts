// What SDKs before 2.5 need: they have no middleware, and the oldest lose `capabilities.extensions`.
import { type Fields, isFields } from "../values.js";
import { type Endpoint, type Middleware, sideOf } from "./sdk.js";

/**
 * Wraps whatever handler serves `method` when a request arrives. It has to be the look-up that is wrapped, because
 * `McpServer` sets its handlers later, with the first tool, prompt or resource.
 */
export function wrapLookup(endpoint: Endpoint, method: string, middleware: Middleware): void {
  const handlers = endpoint._requestHandlers;
  if (!(handlers instanceof Map)) {
    throw new Error(`This MCP SDK offers no way to check ${method} requests. Use version 1.29 or later, or 2.x.`);
  }
  const lookUp = handlers.get.bind(handlers);
  handlers.get = (name) => {
    if (name !== method) return lookUp(name);
    const next = lookUp(name) ?? endpoint.fallbackRequestHandler;
    return next && (async (request, ctx) => middleware(request, ctx, next));
  };
}

/** Before 1.29 every peer would seem to lack every extension. Nothing but its parsing gives such a version away. */
export function failIfExtensionsAreDropped(endpoint: Endpoint, id: string): void {
  const assertKept = (sent: unknown, parsed: unknown): void => {
    if (!listsExtensions(sent) || listsExtensions(parsed)) return;
    throw new Error(
      `${id} can't work on this ${sideOf(endpoint)}: @modelcontextprotocol/sdk before 1.29 drops the peer's capabilities.extensions. Upgrade it.`,
    );
  };

  if (sideOf(endpoint) === "server") {
    wrapLookup(endpoint, "initialize", async (request, ctx, next) => {
      const result = await next(request, ctx);
      assertKept(request.params?.capabilities, endpoint.getClientCapabilities?.());
      return result;
    });
    return;
  }

  const request = endpoint.request.bind(endpoint);
  endpoint.request = (message, schema, options) => {
    if (message.method === "initialize") {
      const capabilities = { extensions: { [id]: {} } };
      const sample = { protocolVersion: "", capabilities, serverInfo: { name: "", version: "" } };
      assertKept(capabilities, (schema as { parse(value: unknown): Fields }).parse(sample).capabilities);
    }
    return request(message, schema, options);
  };
}

function listsExtensions(capabilities: unknown): boolean {
  return isFields(capabilities) && capabilities.extensions !== undefined;
}
