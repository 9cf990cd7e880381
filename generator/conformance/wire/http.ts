import { setTimeout as delay } from "node:timers/promises";
import { messageOf } from "../../model/error.js";
import { isJsonObject, type Json, type JsonObject } from "../../model/json.js";
import {
  answerTo,
  type Connection,
  MAX_BYTES,
  NO_ANSWER,
  parseMessage,
  type Reply,
  replyIn,
  TOO_MUCH,
} from "./connection.js";
import { isEventStream, messagesOf, type StreamState, textOf } from "./events.js";

export const VERSION_KEY = "io.modelcontextprotocol/protocolVersion";

const GOODBYE_MS = 1000;
const DEFAULT_RETRY_MS = 100;
/** A server may hold back the headers of its own stream until it has something to send. */
const STREAM_OPENING_MS = 250;
const EVENTS = { accept: "text/event-stream" };

/** Streamable HTTP, with or without a session. Redirects aren't followed: the user named one server. */
export function connectHttp(url: URL, userHeaders: Record<string, string>): Connection {
  /** What `initialize` settles for the requests after it. */
  const session: Record<string, string> = {};
  const closing = new AbortController();
  const request = (method: string, headers: Record<string, string>, signal: AbortSignal, body?: string) =>
    fetch(url, { method, headers: { ...userHeaders, ...session, ...headers }, body, signal, redirect: "manual" });

  async function exchange(message: JsonObject, signal: AbortSignal): Promise<Reply> {
    const response = await request("POST", headersFor(message), signal, JSON.stringify(message));
    if (message.id === undefined || message.method === undefined) {
      await response.body?.cancel();
      if (message.method === "notifications/initialized" && session["mcp-session-id"]) await openServerStream();
      return {};
    }
    const sessionId = message.method === "initialize" && response.headers.get("mcp-session-id");
    if (sessionId) session["mcp-session-id"] = sessionId;
    const reply = await readReply(response, message.id, signal);
    if (reply.error) reply.error.httpStatus = response.status;
    const version = message.method === "initialize" && reply.result?.protocolVersion;
    if (typeof version === "string") session["mcp-protocol-version"] = version;
    return reply;
  }

  /** A server may close a stream whose events have ids before it answers. The client then asks for the rest. */
  async function readReply(first: Response, id: Json, signal: AbortSignal): Promise<Reply> {
    const state: StreamState = { bytes: 0 };
    let response = first;
    let reply = await findReply(response, id, state);
    while (!reply && state.lastId && isEventStream(response) && state.bytes <= MAX_BYTES) {
      await delay(state.retryMs ?? DEFAULT_RETRY_MS, undefined, { signal });
      response = await request("GET", { ...EVENTS, "last-event-id": state.lastId }, signal);
      reply = await findReply(response, id, state);
    }
    return reply ?? (state.bytes > MAX_BYTES ? TOO_MUCH : { failure: describeStatus(response) });
  }

  /** Stops at the answer, since a server may keep an event stream open after it. */
  async function findReply(response: Response, id: Json, state: StreamState): Promise<Reply | undefined> {
    if (!isEventStream(response)) {
      let body = "";
      for await (const text of textOf(response, state)) body += text;
      return replyIn(parseMessage(body), id);
    }
    for await (const message of messagesOf(response, state)) {
      const reply = replyIn(message, id);
      if (reply) return reply;
      await hear(message);
    }
    return undefined;
  }

  async function hear(message: JsonObject): Promise<void> {
    const answer = answerTo(message);
    if (answer) await exchange(answer, closing.signal);
  }

  /** Opens the stream on which a session's server sends what belongs to no request. It need not offer one. */
  async function openServerStream(): Promise<void> {
    const opening = request("GET", EVENTS, closing.signal);
    const listen = async (response: Response): Promise<void> => {
      for await (const message of messagesOf(response, { bytes: 0 })) await hear(message);
    };
    opening.then(listen).catch(() => {});
    await Promise.race([opening.catch(() => {}), delay(STREAM_OPENING_MS, undefined, { ref: false })]);
  }

  return {
    send: (message, signal) =>
      exchange(message, signal).catch((error: Error) =>
        signal.aborted ? NO_ANSWER : { failure: `it could not be reached (${messageOf(error.cause ?? error)})` },
      ),
    async close() {
      closing.abort();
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

function describeStatus({ status, headers }: Response): string {
  const location = headers.get("location");
  if (location) return `it redirects to ${location}; probe that address instead`;
  if (status === 401 || status === 403) return `it answered HTTP ${status}; pass credentials with --header`;
  return `it answered HTTP ${status} without a JSON-RPC message`;
}
