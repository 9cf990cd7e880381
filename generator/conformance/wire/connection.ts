// extgen speaks JSON-RPC itself: an SDK client would fail on, or hide, the very faults that it looks for.

import { CODES } from "../../core/errors.js";
import { isJsonObject, type Json, type JsonObject } from "../../model/json.js";

/** The server to connect to. */
export type Target = { command: string[]; cwd?: string | undefined } | { url: URL; headers: Record<string, string> };

export interface RpcError {
  code: Json | undefined;
  message: Json | undefined;
  data: Json | undefined;
  httpStatus?: number;
}

/** Exactly one of the first three is set. `failure` says why there was no JSON-RPC answer. */
export interface Reply {
  result?: JsonObject;
  error?: RpcError;
  failure?: string;
  /** The failure needn't be a fault: the answer may yet come, or the server wants credentials or fewer requests. */
  excuse?: "late" | "denied";
  /** The message that held the answer. */
  raw?: JsonObject;
}

export interface Connection {
  /** Never rejects. A notification, which has no `id`, gets an empty reply. Only HTTP has `headers`. */
  send(message: JsonObject, signal: AbortSignal, headers?: Record<string, string>): Promise<Reply>;
  /** What the server sent besides the answers that were waited for: messages, and lines that are none. */
  readonly heard: (JsonObject | string)[];
  /** Whether the server can tell that two requests come from the same client. */
  hasSession(): boolean;
  hasEnded(): boolean;
  /** Ends the process or the session. */
  close(): Promise<void>;
}

/** Gives the result for a server's request, or undefined if the client has no such method. */
export type Responder = (method: string) => JsonObject | undefined;

/** What a server may send on one connection or in one response. */
export const MAX_BYTES: number = 64 * 1024 * 1024;

export const TOO_MUCH: Reply = { failure: "it sent more than 64 MiB" };
export const NO_ANSWER: Reply = { failure: "it did not answer in time", excuse: "late" };

const DEEPEST = 256;

/** Whether a message is nested more deeply than it can safely be validated or printed. */
export function isTooDeep(message: Json): boolean {
  let level = [message];
  for (let depth = 0; depth <= DEEPEST && level.length > 0; depth++) {
    level = level.flatMap((value) => (typeof value === "object" && value !== null ? Object.values(value) : []));
  }
  return level.length > 0;
}

export function parseMessage(text: string): JsonObject | undefined {
  try {
    const message: unknown = JSON.parse(text);
    return isJsonObject(message) ? message : undefined;
  } catch {
    return undefined;
  }
}

/** The reply in `raw`, if it answers the request `id`. An error about an unreadable request has no id. */
export function replyIn(raw: JsonObject | undefined, id: Json | undefined): Reply | undefined {
  if (!raw || "method" in raw || (raw.id ?? id) !== id) return undefined;
  if (isTooDeep(raw)) return { failure: `its answer is nested more than ${DEEPEST} levels deep` };
  const { result, error } = raw;
  if (isJsonObject(error) && ("jsonrpc" in raw || raw.id === id)) {
    return { raw, error: { code: error.code, message: error.message, data: error.data } };
  }
  if (raw.id !== id) return undefined;
  return {
    raw,
    ...(isJsonObject(result) ? { result } : { failure: "its answer has neither a result object nor an error" }),
  };
}

/** The answer to a message, if it is a request. Every client serves `ping`. */
export function answerTo({ method, id }: JsonObject, respond: Responder): JsonObject | undefined {
  if (method === undefined || id === undefined) return undefined;
  const result = method === "ping" ? {} : respond(String(method));
  if (result) return { jsonrpc: "2.0", id, result };
  return { jsonrpc: "2.0", id, error: { code: CODES.methodNotFound, message: "Method not found" } };
}
