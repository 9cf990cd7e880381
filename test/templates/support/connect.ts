import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { Client, InMemoryTransport, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { NodeStreamableHTTPServerTransport, toNodeHandler } from "@modelcontextprotocol/node";
import { Client as V1Client } from "@modelcontextprotocol/sdk/client/index.js";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { onTestFinished } from "vitest";

export const INFO = { name: "test", version: "1" };
export const MODERN = { versionNegotiation: { mode: { pin: "2026-07-28" } } };

export const CLIENTS = {
  v1: (options = {}) => new V1Client(INFO, options),
  "v2 legacy": (options = {}) => new Client(INFO, options),
  "v2 modern": (options = {}) => new Client(INFO, { ...options, ...MODERN }),
};

/** A client that declares `extensions` without a plugin, and so without any check. */
export const declaring = (extensions) => ({ capabilities: { extensions } });

export const refusal = (id) => ({ code: -32021, data: { requiredCapabilities: { extensions: { [id]: {} } } } });

export async function connect(client, transport) {
  onTestFinished(() => client.close());
  await client.connect(transport);
  return client;
}

/** The client's end of a connection to a factory that serves both eras. */
export function inMemory(factory) {
  const [clientEnd, transport] = InMemoryTransport.createLinkedPair();
  serveStdio(factory, { transport });
  return clientEnd;
}

/** The client's end of a legacy connection to one server of any version. */
export async function linkedTo(server) {
  const [clientEnd, serverEnd] = InMemoryTransport.createLinkedPair();
  await server.connect(serverEnd);
  return clientEnd;
}

/** Listens on loopback until the test ends. */
export async function listen(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return new URL(`http://127.0.0.1:${server.address().port}/mcp`);
}

export const statelessUrl = (factory) => listen(toNodeHandler(createMcpHandler(factory)));

export function sessionUrl(factory) {
  const sessions = new Map();
  return listen(async (request, response) => {
    let transport = sessions.get(request.headers["mcp-session-id"]);
    if (!transport) {
      const onsessioninitialized = (id) => void sessions.set(id, transport);
      transport = new NodeStreamableHTTPServerTransport({ sessionIdGenerator: randomUUID, onsessioninitialized });
      await factory().connect(transport);
    }
    await transport.handleRequest(request, response);
  });
}

export const stateless = async (factory) => new StreamableHTTPClientTransport(await statelessUrl(factory));

export async function toolText(client, name, extra = {}) {
  return (await client.callTool({ name, ...extra })).content[0].text;
}
