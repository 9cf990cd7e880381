import { createParser } from "eventsource-parser";
import { messageOf } from "../../model/error.js";
import { isJsonObject, type Json, type JsonObject } from "../../model/json.js";
import { type Connection, MAX_BYTES, NO_ANSWER, parseMessage, type Reply, replyIn, TOO_MUCH } from "./connection.js";

export const VERSION_KEY = "io.modelcontextprotocol/protocolVersion";

const GOODBYE_MS = 1000;

/** Streamable HTTP, with or without a session. Redirects aren't followed: the user named one server. */
export function connectHttp(url: URL, userHeaders: Record<string, string>): Connection {
  /** What `initialize` settles for the requests after it. */
  const session: Record<string, string> = {};
  const request = (method: string, headers: Record<string, string>, signal: AbortSignal, body?: string) =>
    fetch(url, { method, headers: { ...userHeaders, ...session, ...headers }, body, signal, redirect: "manual" });

  async function exchange(message: JsonObject, signal: AbortSignal): Promise<Reply> {
    const response = await request("POST", headersFor(message), signal, JSON.stringify(message));
    if (message.id === undefined) {
      await response.body?.cancel();
      return {};
    }
    const reply = (await readReply(response, message.id)) ?? { failure: describeStatus(response) };
    if (reply.error) reply.error.httpStatus = response.status;
    if (message.method === "initialize") {
      const id = response.headers.get("mcp-session-id");
      const version = reply.result?.protocolVersion;
      if (id) session["mcp-session-id"] = id;
      if (typeof version === "string") session["mcp-protocol-version"] = version;
    }
    return reply;
  }

  return {
    send: (message, signal) =>
      exchange(message, signal).catch((error: Error) =>
        signal.aborted ? NO_ANSWER : { failure: `it could not be reached (${messageOf(error.cause ?? error)})` },
      ),
    async close() {
      if (!session["mcp-session-id"]) return;
      // A server may refuse to end a session; that is no finding.
      await request("DELETE", {}, AbortSignal.timeout(GOODBYE_MS))
        .then((response) => response.body?.cancel())
        .catch(() => {});
    },
  };
}

/** A modern request repeats its version and method in headers. */
function headersFor({ method, params }: JsonObject): Record<string, string> {
  const version = isJsonObject(params) && isJsonObject(params._meta) ? params._meta[VERSION_KEY] : undefined;
  return {
    accept: "application/json, text/event-stream",
    "content-type": "application/json",
    ...(version && { "mcp-protocol-version": String(version), "mcp-method": String(method) }),
  };
}

/** Stops at the answer, since a server may keep an event stream open after it. */
async function readReply(response: Response, id: Json): Promise<Reply | undefined> {
  const isStream = /^text\/event-stream/i.test(response.headers.get("content-type") ?? "");
  let reply: Reply | undefined;
  const events = createParser({
    onEvent({ data }) {
      reply ??= replyIn(parseMessage(data), id);
    },
  });
  let text = "";
  for await (const chunk of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
    text += chunk;
    if (text.length > MAX_BYTES) return TOO_MUCH;
    if (isStream) events.feed(chunk);
    if (reply) return reply;
  }
  return replyIn(parseMessage(text), id);
}

function describeStatus({ status, headers }: Response): string {
  const location = headers.get("location");
  if (location) return `it redirects to ${location}; probe that address instead`;
  if (status === 401 || status === 403) return `it answered HTTP ${status}; pass credentials with --header`;
  return `it answered HTTP ${status} without a JSON-RPC message`;
}
