import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { CODES } from "../../core/errors.js";
import { ExtgenError, messageOf } from "../../model/error.js";
import type { Json, JsonObject } from "../../model/json.js";
import { childValue } from "../../schema/pointer.js";
import { ERAS } from "../protocol.js";
import { MAX_BYTES } from "../wire/connection.js";
import { decodedHeader, routingHeaders } from "../wire/headers.js";
import { isLoopback } from "../wire/loopback.js";
import type { Conversation } from "./conversation.js";
import { remember } from "./remember.js";
import { Mistake } from "./request.js";

const SESSION = "mcp-session-id";

/** The errors that have an HTTP status of their own in the modern era. */
const STATUSES = new Map<Json | undefined, number>([
  [CODES.methodNotFound, 404],
  [CODES.missingCapability, 400],
  [CODES.unsupportedVersion, 400],
]);
const ALWAYS_BAD: (Json | undefined)[] = [CODES.parseError, CODES.invalidRequest, CODES.headerMismatch];

/** Serves Streamable HTTP on 127.0.0.1, to pages and programs on this machine only. Port 0 takes a free one. */
export async function serveHttp(
  open: () => Conversation,
  port: number,
): Promise<{ url: string; close(): Promise<void> }> {
  const sessions = new Map<string, Conversation>();

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const { headers, method } = request;
    // A page elsewhere can reach this port under a name of its own that it points here.
    const isLocal =
      isLoopback(`http://${headers.host}`) && (headers.origin === undefined || isLoopback(headers.origin));
    if (!isLocal) return response.writeHead(403).end("The mock serves only this machine.\n");
    if (headers.origin) allowPage(response, headers);
    if (method === "OPTIONS") return response.writeHead(204).end();

    const sessionId = headers[SESSION]?.toString();
    const conversation = sessionId === undefined ? open() : sessions.get(sessionId);
    if (!conversation) return response.writeHead(404).end("There is no such session.\n");
    if (method === "DELETE" && sessionId && sessions.delete(sessionId)) return response.writeHead(204).end();
    if (method !== "POST") return response.writeHead(405, { allow: "POST" }).end();

    const body = await readBody(request);
    if (body === undefined) return response.writeHead(413).end();
    const messages = conversation.receive(body, (message) => vetHeaders(message, headers));
    if (childValue(messages[0]?.result, "protocolVersion") !== undefined && sessionId === undefined) {
      const id = randomUUID();
      remember(sessions, id, conversation);
      response.setHeader(SESSION, id);
    }
    return send(response, messages, headers["mcp-protocol-version"] === ERAS.modern);
  }

  const server = createServer((request, response) => void serve(request, response).catch(() => response.destroy()));
  await once(server.listen(port, "127.0.0.1"), "listening").catch((error: unknown) => {
    throw new ExtgenError(
      `The mock can't listen on port ${port}: ${messageOf(error)}. Choose another, or 0 for any free one.`,
    );
  });
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}

function allowPage(response: ServerResponse, headers: IncomingHttpHeaders): void {
  response.setHeader("access-control-allow-origin", headers.origin ?? "");
  response.setHeader("access-control-allow-methods", "POST, DELETE");
  response.setHeader("access-control-allow-headers", headers["access-control-request-headers"] ?? "");
  response.setHeader("access-control-expose-headers", SESSION);
}

async function readBody(request: IncomingMessage): Promise<string | undefined> {
  let body = "";
  for await (const text of request.setEncoding("utf8")) {
    body += text;
    if (body.length > MAX_BYTES) return undefined;
  }
  return body;
}

function vetHeaders(message: JsonObject, headers: IncomingHttpHeaders): void {
  for (const [name, wanted] of Object.entries(routingHeaders(message))) {
    if (decodedHeader(String(headers[name] ?? "")) === decodedHeader(wanted)) continue;
    throw new Mistake(CODES.headerMismatch, `The header ${name} must be ${wanted}, as in the request's body.`);
  }
}

function send(response: ServerResponse, messages: JsonObject[], isModern: boolean): unknown {
  if (messages.length === 0) return response.writeHead(202).end();
  if (messages.length > 1) {
    const events = messages.map((message) => `data: ${JSON.stringify(message)}\n\n`);
    return response.writeHead(200, { "content-type": "text/event-stream" }).end(events.join(""));
  }
  const code = childValue(messages[0]?.error, "code");
  const status = ALWAYS_BAD.includes(code) ? 400 : isModern ? STATUSES.get(code) : undefined;
  return response.writeHead(status ?? 200, { "content-type": "application/json" }).end(JSON.stringify(messages[0]));
}
