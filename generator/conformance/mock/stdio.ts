import type { Readable, Writable } from "node:stream";
import { finished } from "node:stream/promises";
import { readLines } from "../wire/lines.js";
import type { Conversation } from "./conversation.js";

/** Serves one client until its input ends. */
export async function serveStdio(conversation: Conversation, input: Readable, output: Writable): Promise<void> {
  readLines(input, (line) => {
    for (const message of line.trim() ? conversation.receive(line) : []) output.write(`${JSON.stringify(message)}\n`);
  });
  await finished(input, { writable: false });
}
