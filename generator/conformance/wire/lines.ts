import type { Readable } from "node:stream";

/** Calls `onLine` with each line. Only a line feed ends one: readline also splits at U+2028, which JSON may hold. */
export function readLines(stream: Readable, onLine: (line: string) => void): void {
  let unfinished = "";
  stream.setEncoding("utf8").on("data", (text: string) => {
    const lines = text.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    for (const line of lines) onLine(line);
  });
  stream.on("end", () => unfinished && onLine(unfinished));
}
