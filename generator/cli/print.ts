import { appendFileSync, readFileSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import type { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import type { ExtgenError } from "../model/error.js";
import { LIMITS } from "../model/limits.js";
import type { Place } from "../model/place.js";
import { type Format, formatReport, type Report } from "../report/report.js";
import { printableLines } from "../text/printable.js";

export const VERSION: string = manifest.version;

export interface PrintOptions {
  format?: Format;
  /** A file to append the Markdown report to. */
  summary?: string;
}

/** Prints a line or more of plain text, which may hold spec text. */
export function say(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  stream.write(`${printableLines(text)}\n`);
}

/** Prints a report, and sets the exit code by it. */
export async function printReport(report: Report, options: PrintOptions): Promise<void> {
  process.exitCode = report.ok ? 0 : 1;
  await write(report, options, process.stdout);
}

/** Says why a command could not run: on stderr, and on stdout too in a format that a program waits for. */
export async function printError({ message, findings }: ExtgenError, command?: Command): Promise<void> {
  const options: PrintOptions = command?.opts() ?? {};
  const report: Report = { command: command?.name() as Report["command"], ok: false, findings, summary: message };
  const isText = (options.format ?? "text") === "text";
  if (!isText || findings.length > 0) await write(report, options, isText ? process.stderr : process.stdout);
  if (!isText || findings.length === 0) say(`extgen: ${message}`, process.stderr);
}

async function write(
  report: Report,
  { format = "text", summary }: PrintOptions,
  stream: NodeJS.WriteStream,
): Promise<void> {
  const options = { color: stream.isTTY && stream.hasColors(), sourceLine: sourceLines(), version: VERSION };
  // Code hosts want paths from the repository's top, wherever the command ran.
  const isForHost = format === "github" || format === "sarif";
  stream.write(await formatReport(isForHost ? fromWorkspace(report) : report, format, options));
  if (summary) appendFileSync(summary, await formatReport(fromWorkspace(report), "markdown", options));
}

function fromWorkspace(report: Report): Report {
  const top = process.env.GITHUB_WORKSPACE;
  if (!top || report.command === "probe") return report;
  const moved = (file: string): string => path.relative(realpathSync(top), path.resolve(file)).replaceAll("\\", "/");
  return { ...report, findings: report.findings.map((found) => ({ ...found, file: moved(found.file) })) };
}

function sourceLines(): (place: Place) => string | undefined {
  const files = new Map<string, string[]>();
  return ({ file, line }) => {
    if (!files.has(file)) files.set(file, linesOf(file));
    return files.get(file)?.[line - 1];
  };
}

/** No lines for a link: a finding about one that leads out of the repository must not show what is there. */
function linesOf(file: string): string[] {
  try {
    const isPlain = realpathSync(file) === path.resolve(file) && statSync(file).size <= LIMITS.fileBytes;
    return isPlain ? new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file)).split(/\r\n?|\n/) : [];
  } catch {
    return [];
  }
}
