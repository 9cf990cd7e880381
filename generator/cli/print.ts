import { appendFileSync, readFileSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import type { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { isInside, treePath } from "../io/folder-tree.js";
import { repositoryOf } from "../io/repository.js";
import type { ExtgenError } from "../model/error.js";
import { type Finding, withFiles } from "../model/finding.js";
import { LIMITS } from "../model/limits.js";
import type { Place } from "../model/place.js";
import { formatFindings } from "../report/formats/text.js";
import { isAddress } from "../report/phrases.js";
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

/** Prints one finding on stderr, as it happens. */
export function printFinding(found: Finding): void {
  const { stderr } = process;
  stderr.write(formatFindings([found], { color: stderr.isTTY && stderr.hasColors(), sourceLine: sourceLines() }));
}

/** Says why a command could not run: on stderr, and on stdout too in a format that a program waits for. */
export async function printError({ message, findings }: ExtgenError, command?: Command): Promise<void> {
  const options: PrintOptions = command?.opts() ?? {};
  const isText = (options.format ?? "text") === "text";
  // An error with one cause has that cause's words, which would stand twice on the screen.
  const repeated = isText && findings.find((found) => message.endsWith(found.message));
  const summary = repeated ? `${repeated.file} has an error.` : message;
  const report: Report = { command: command?.name() as Report["command"], ok: false, findings, summary };
  if (!isText || findings.length > 0) await write(report, options, isText ? process.stderr : process.stdout, true);
  if (!isText || findings.length === 0) say(`extgen: ${message}`, process.stderr);
}

async function write(
  report: Report,
  { format = "text", summary }: PrintOptions,
  stream: NodeJS.WriteStream,
  couldNotRun = false,
): Promise<void> {
  const options = {
    color: stream.isTTY && stream.hasColors(),
    sourceLine: sourceLines(),
    version: VERSION,
    couldNotRun,
  };
  // Code hosts want paths from the repository's top, wherever the command ran.
  const isForHost = format === "github" || format === "sarif";
  stream.write(await formatReport(isForHost ? fromRepository(report) : report, format, options));
  if (summary) appendFileSync(summary, await formatReport(fromRepository(report), "markdown", options));
}

/** A checkout may be in a folder under GitHub's workspace, so that counts only where there is no repository. */
function fromRepository(report: Report): Report {
  const cwd = realpathSync.native(".");
  const fromTop = (file: string): string => {
    if (isAddress(file)) return file;
    const location = path.resolve(cwd, file);
    const top = repositoryOf(isInside(cwd, location) ? path.dirname(location) : cwd, cwd);
    return treePath(top ?? realpathSync.native(process.env.GITHUB_WORKSPACE || cwd), location);
  };
  const moved = new Map([...new Set(report.findings.flatMap(filesOf))].map((file) => [file, fromTop(file)]));
  return { ...report, findings: report.findings.map((found) => withFiles(found, (file) => moved.get(file) ?? file)) };
}

function filesOf(found: Finding): string[] {
  return [found, ...(found.also ?? [])].map(({ file }) => file);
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
