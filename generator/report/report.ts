import type { Verdict } from "../gate/gate.js";
import type { SemverStep } from "../gate/semver.js";
import type { Finding } from "../model/finding.js";
import type { Place } from "../model/place.js";
import type { OfferedWaiver } from "../model/waiver.js";
import { formatGithub } from "./formats/github.js";
import { formatJson } from "./formats/json.js";
import { formatMarkdown } from "./formats/markdown.js";
import { formatText } from "./formats/text.js";

export const FORMATS = ["text", "json", "github", "markdown", "sarif"] as const;
export type Format = (typeof FORMATS)[number];

/** The result of a command. report.schema.json describes it as `--format json` prints it. */
export interface Report {
  command: "check" | "diff" | "lint" | "probe" | "test" | "mock" | "inspect" | "generate" | "bump";
  ok: boolean;
  /** Their files are in the form to show, and need not be files: `probe` gives a server's address. */
  findings: Finding[];
  /** One line with counts, such as "1 compared, 1 new". */
  summary: string;
  baseline?: string;
  policy?: string;
  strict?: boolean;
  extensions?: Verdict[];
  /** The step that the generated package's version should take. */
  semver?: SemverStep;
  /** Of `test`. A check is unreached if the server lacked the state for it. */
  checks?: { passed: number; failed: number; unreached: number };
  /** Closing advice. */
  notes?: string[];
  /** What would accept the failing findings, once each has a reason. */
  waivers?: OfferedWaiver[];
}

export interface FormatOptions {
  color: boolean;
  sourceLine(place: Place): string | undefined;
  /** extgen's own version. */
  version: string;
  /** The report says why the command exits with 2. */
  couldNotRun?: boolean | undefined;
}

/** The text to print, ending in a line break. */
export async function formatReport(report: Report, format: Format, options: FormatOptions): Promise<string> {
  switch (format) {
    case "text":
      return formatText(report, options);
    case "json":
      return formatJson(report);
    case "github":
      return formatGithub(report, options);
    case "markdown":
      return formatMarkdown(report);
    case "sarif":
      // SARIF describes each rule, and so loads every stage.
      return (await import("./formats/sarif.js")).formatSarif(report, options);
  }
}
