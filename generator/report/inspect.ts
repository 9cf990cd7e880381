import type { Reading } from "../model/project.js";
import { printable, printableJson, printableLines } from "../text/printable.js";
import { formatFindings } from "./formats/text.js";
import { extensionJson } from "./inspection/json.js";
import { extensionLines } from "./inspection/text.js";

/** What was read from each document, and from where. */
export function formatInspection({ extensions, skipped, findings }: Reading, format: "text" | "json"): string {
  if (format === "json") return printableJson({ extensions: extensions.map(extensionJson), skipped, findings });
  const blocks = [
    ...extensions.map((extension) => extensionLines(extension).map(printable).join("\n")),
    skipped.map(({ file, reason }) => printableLines(`${file}  skipped\n${reason.replace(/^/gm, "  ")}`)).join("\n"),
    formatFindings(findings, { color: false, sourceLine: () => undefined }).trimEnd(),
    `${extensions.length} read, ${skipped.length} skipped`,
  ];
  return `${blocks.filter((block) => block !== "").join("\n\n")}\n`;
}
