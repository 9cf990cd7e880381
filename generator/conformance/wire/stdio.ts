import type { ChildProcess } from "node:child_process";
import type { Readable } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import spawn from "cross-spawn";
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
import { readLines } from "./lines.js";

const GRACE_MS = 500;
const STDERR_TAIL = 600;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Starts the server. */
export function connectStdio({ command, cwd }: Extract<Target, { command: unknown }>, respond: Responder): Connection {
  const [program = "", ...args] = command;
  // In a process group of its own, so that what a launcher such as npx starts can be ended with it.
  const child = spawn(program, args, { cwd, detached: process.platform !== "win32", stdio: "pipe" });
  const stop = supervise(child);
  const write = (message: JsonObject): unknown => child.stdin?.write(`${JSON.stringify(message)}\n`);
  /** What settles each open request, by its id. */
  const pending = new Map<Json, (reply: Reply) => void>();
  const heard: Connection["heard"] = [];
  let ended: Reply | undefined;
  let stderr = "";
  let received = 0;

  function end(reply: Reply): void {
    ended ??= reply;
    for (const settle of pending.values()) settle(ended);
  }

  child.on("error", (error) => end({ failure: `it could not be started (${error.message})` }));
  child.on("close", (code, signal) => {
    end({
      failure: `it exited with ${signal ?? `code ${code}`}${stderr.trim() && ` after printing: ${stderr.trim()}`}`,
    });
  });
  // Writing to a server that has exited fails, and "close" says why it did.
  child.stdin?.on("error", () => {});
  child.stderr?.setEncoding("utf8").on("data", (text: string) => {
    stderr = (stderr + text).slice(-STDERR_TAIL);
  });
  child.stdout?.on("data", (chunk: string) => {
    received += chunk.length;
    if (received <= MAX_BYTES) return;
    end(TOO_MUCH);
    child.stdout?.destroy();
  });
  readLines(child.stdout as Readable, (line) => {
    const message = parseMessage(line);
    const answer = message && answerTo(message, respond);
    if (answer) write(answer);
    const id = message?.id ?? [...pending.keys()].at(-1) ?? null;
    const reply = pending.has(id) && replyIn(message, id);
    if (reply) pending.get(id)?.(reply);
    else if (line.trim()) heard.push(message ?? line);
  });

  return {
    async send(message, signal) {
      if (ended || signal.aborted) return ended ?? NO_ANSWER;
      write(message);
      const { id } = message;
      if (id === undefined) return {};
      return new Promise((resolve) => {
        const settle = (reply: Reply): void => {
          pending.delete(id);
          signal.removeEventListener("abort", giveUp);
          resolve(reply);
        };
        const giveUp = (): void => {
          write({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: id } });
          settle(NO_ANSWER);
        };
        signal.addEventListener("abort", giveUp);
        pending.set(id, settle);
      });
    },
    heard,
    hasSession: () => true,
    hasEnded: () => ended !== undefined,
    close: stop,
  };
}

/** Returns the function that ends `child` and its descendants. They also end if extgen is interrupted first. */
function supervise(child: ChildProcess): () => Promise<void> {
  const exited = new Promise((resolve) => child.once("exit", resolve).once("error", resolve));
  const wait = (): Promise<unknown> => Promise.race([exited, delay(GRACE_MS, undefined, { ref: false })]);

  function killAndRelease(): void {
    killTree(child, "SIGKILL");
    process.off("exit", killAndRelease);
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
  function interrupt(signal: NodeJS.Signals): void {
    killAndRelease();
    process.kill(process.pid, signal);
  }
  process.on("exit", killAndRelease);
  for (const signal of SIGNALS) process.on(signal, interrupt);

  return async () => {
    child.stdin?.end();
    await wait();
    killTree(child, "SIGTERM");
    await wait();
    killAndRelease();
    await exited;
    // A descendant that left the group may still hold the pipes, which would keep extgen running.
    for (const stream of child.stdio) stream?.destroy();
  };
}

function killTree({ pid, exitCode }: ChildProcess, signal: NodeJS.Signals): void {
  if (pid === undefined) return;
  try {
    if (process.platform !== "win32") process.kill(-pid, signal);
    else if (exitCode === null) spawn.sync("taskkill", ["/pid", String(pid), "/t", "/f"]);
  } catch {
    // The group is gone already.
  }
}
