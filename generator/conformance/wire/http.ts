import { setTimeout as delay } from "node:timers/promises";
import { messageOf } from "../../model/error.js";
import type { Json, JsonObject } from "../../model/json.js";
import {
  answerTo,
  type Connection,
  MAX_BYTES,
  NO_ANSWER,
  parseMessage,
  type Reply,
  type Responder,
  replyIn,
  type Target,
  TOO_MUCH,
} from "./connection.js";
import { isEventStream, messagesOf, type StreamState, wholeText } from "./events.js";
import { routingHeaders } from "./headers.js";

const GOODBYE_MS = 1000;
const DEFAULT_RETRY_MS = 100;
/** A server may hold back the headers of its own stream until it has something to send. */
const STREAM_OPENING_MS = 250;
const EVENTS = { accept: "text/event-stream" };
const POSTING = { accept: "application/json, text/event-stream", "content-type": "application/json" };

/** Streamable HTTP, with or without a session. Redirects aren't followed: the user named one server. */
export function connectHttp(target: Extract<Target, { url: URL }>, respond: Responder): Connection {
  const { url, headers: userHeaders } = target;
  /** What `initialize` settles for the requests after it. */
  const session: Record<string, string> = {};
  const heard: Connection["heard"] = [];
  const closing = new AbortController();
  const request = (method: string, headers: Record<string, string>, signal: AbortSignal, body?: string) =>
    fetch(url, { method, headers: { ...userHeaders, ...session, ...headers }, body, signal, redirect: "manual" });

  async function exchange(message: JsonObject, signal: AbortSignal, more = {}): Promise<Reply> {
    const headers = { ...POSTING, ...routingHeaders(message), ...more };
    const response = await request("POST", headers, signal, JSON.stringify(message));
    if (message.id === undefined || message.method === undefined) {
      // A server that can't take the message may say why, with an error status. Any other body is an answer.
      const answer =
        response.status === 200 && !isEventStream(response) && parseMessage(await wholeText(response, { bytes: 0 }));
      if (!answer) await response.body?.cancel().catch(() => {});
      else if ("jsonrpc" in answer) heard.push(answer);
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
    return reply ?? (state.bytes > MAX_BYTES ? TOO_MUCH : failureOf(response));
  }

  /** Stops at the answer, since a server may keep an event stream open after it. */
  async function findReply(response: Response, id: Json, state: StreamState): Promise<Reply | undefined> {
    if (!isEventStream(response)) return replyIn(parseMessage(await wholeText(response, state)), id);
    for await (const message of messagesOf(response, state)) {
      const reply = replyIn(message, id);
      if (reply) return reply;
      await hear(message);
    }
    return undefined;
  }

  async function hear(message: JsonObject): Promise<void> {
    heard.push(message);
    const answer = answerTo(message, respond);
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
    send: (message, signal, headers) =>
      exchange(message, signal, headers).catch((error: Error) =>
        signal.aborted ? NO_ANSWER : { failure: `it could not be reached (${messageOf(error.cause ?? error)})` },
      ),
    heard,
    hasSession: () => "mcp-session-id" in session,
    hasEnded: () => closing.signal.aborted,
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

function failureOf({ status, headers }: Response): Reply {
  const location = headers.get("location");
  const answered = `it answered HTTP ${status}`;
  if (location) return { failure: `it redirects to ${location}; use that address instead` };
  if (status === 401 || status === 403)
    return { failure: `${answered}; pass credentials with --header`, excuse: "denied" };
  if (status === 429) return { failure: `${answered}, too many requests`, excuse: "denied" };
  return { failure: `${answered} without a JSON-RPC message` };
}
