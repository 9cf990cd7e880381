// The probe speaks JSON-RPC itself: an SDK client would fail on, or hide, the very faults that it looks for.
import { isJsonObject, type Json, type JsonObject } from "../../model/json.js";

/** The server to probe. */
export type Target = { command: string[] } | { url: URL; headers: Record<string, string> };

export interface RpcError {
  code: Json | undefined;
  message: Json | undefined;
  data: Json | undefined;
  httpStatus?: number;
}

/** Exactly one is set. `failure` says why there was no JSON-RPC answer. */
export interface Reply {
  result?: JsonObject;
  error?: RpcError;
  failure?: string;
}

export interface Connection {
  /** Never rejects. A notification, which has no `id`, gets an empty reply. */
  send(message: JsonObject, signal: AbortSignal): Promise<Reply>;
  /** Ends the process or the session. */
  close(): Promise<void>;
}

/** What a server may send on one connection or in one response. */
export const MAX_BYTES: number = 64 * 1024 * 1024;

export const TOO_MUCH: Reply = { failure: "it sent more than 64 MiB" };
export const NO_ANSWER: Reply = { failure: "it did not answer in time" };

export function parseMessage(text: string): JsonObject | undefined {
  try {
    const message: unknown = JSON.parse(text);
    return isJsonObject(message) ? message : undefined;
  } catch {
    return undefined;
  }
}

/** The reply in `message`, if it answers the request `id`. An error about an unreadable request has no id. */
export function replyIn(message: JsonObject | undefined, id: Json | undefined): Reply | undefined {
  if (!message || "method" in message || (message.id ?? id) !== id) return undefined;
  const { result, error } = message;
  if (isJsonObject(error) && "jsonrpc" in message) {
    return { error: { code: error.code, message: error.message, data: error.data } };
  }
  if (message.id === undefined) return undefined;
  return isJsonObject(result) ? { result } : { failure: "its answer has neither a result object nor an error" };
}

/** The answer to a server's request. The client declares no core capabilities, so a ping is all that it serves. */
export function answerTo({ method, id }: JsonObject): JsonObject | undefined {
  if (method === undefined || id === undefined) return undefined;
  if (method === "ping") return { jsonrpc: "2.0", id, result: {} };
  return { jsonrpc: "2.0", id, error: { code: -32601, message: "Method not found" } };
}
