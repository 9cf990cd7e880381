import { createParser } from "eventsource-parser";
import type { JsonObject } from "../../model/json.js";
import { MAX_BYTES, parseMessage } from "./connection.js";

/** How far a stream of events got, and so where to take it up again. */
export interface StreamState {
  lastId?: string;
  retryMs?: number;
  bytes: number;
}

export function isEventStream({ headers }: Response): boolean {
  return /^text\/event-stream/i.test(headers.get("content-type") ?? "");
}

/** The text of a response as it arrives. It stops once `state` has counted too much. */
async function* textOf(response: Response, state: StreamState): AsyncGenerator<string> {
  for await (const text of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
    state.bytes += text.length;
    if (state.bytes > MAX_BYTES) return;
    yield text;
  }
}

export async function wholeText(response: Response, state: StreamState): Promise<string> {
  let whole = "";
  for await (const text of textOf(response, state)) whole += text;
  return whole;
}

/** The messages in a stream of events. A stream that can be resumed may also end with a broken connection. */
export async function* messagesOf(response: Response, state: StreamState): AsyncGenerator<JsonObject> {
  const messages: JsonObject[] = [];
  const parser = createParser({
    onRetry: (retryMs) => Object.assign(state, { retryMs }),
    onEvent({ id, data }) {
      state.lastId = id ?? state.lastId;
      const message = parseMessage(data);
      if (message) messages.push(message);
    },
  });
  try {
    for await (const text of textOf(response, state)) {
      parser.feed(text);
      yield* messages.splice(0);
    }
  } catch (error) {
    if (!state.lastId) throw error;
  }
}
