import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const starting =
  (file) =>
  (...args) => [process.execPath, fileURLToPath(new URL(file, import.meta.url)), ...args];

export const scripted = starting("scripted-server.mjs");
export const notesCommand = starting("notes-server.mjs");
export const sdkCommand = starting("sdk-servers.mjs");

/** An orphan that was killed stays in the table, as a zombie, until something reaps it. */
export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return (
      process.platform === "win32" || !/^\s*Z/.test(execFileSync("ps", ["-o", "stat=", "-p", String(pid)]).toString())
    );
  } catch {
    return false;
  }
}
