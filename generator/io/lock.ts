import { readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { ExtgenError } from "../model/error.js";

const LOCK_FILE = ".extgen-lock";
const RETRY_MS = 20;
const MOST_TRIES = 500;

/** Runs an edit of the user's files while no other run of extgen makes one under `root`. */
export async function withLock<T>(root: string, edit: () => T): Promise<T> {
  const file = path.join(root, LOCK_FILE);
  for (let tries = 0; !take(file); tries++) {
    if (tries === MOST_TRIES) throw new ExtgenError(`Another run of extgen holds ${file}. If none does, delete it.`);
    await setTimeout(RETRY_MS);
  }
  try {
    return edit();
  } finally {
    rmSync(file, { force: true });
  }
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

/** Runs a step on a path that another run may have removed, or filled, in the meantime. */
export function unlessOvertaken<T>(step: () => T): T | undefined {
  try {
    return step();
  } catch (error) {
    if (["ENOENT", "ENOTEMPTY", "EEXIST"].includes(codeOf(error))) return undefined;
    throw error;
  }
}

function take(file: string): boolean {
  const holder = Number(unlessOvertaken(() => readFileSync(file, "utf8")));
  if (holder > 0 && !isRunning(holder)) rmSync(file, { force: true });
  const created = unlessOvertaken(() => {
    writeFileSync(file, String(process.pid), { flag: "wx" });
    return true;
  });
  return created ?? false;
}

function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? "";
}
