import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const scripted = (...args) => [
  process.execPath,
  fileURLToPath(new URL("scripted-server.mjs", import.meta.url)),
  ...args,
];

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
