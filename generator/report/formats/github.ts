import type { Finding } from "../../model/finding.js";
import { waiverFor } from "../../model/waiver.js";
import { printable, printableLines } from "../../text/printable.js";
import {
  description,
  factsOf,
  gravestFirst,
  isInRepository,
  severityOf,
  verdictOf,
  WAIVER_LEAD,
  waiverJson,
} from "../phrases.js";
import type { FormatOptions, Report } from "../report.js";

/** One workflow command for each finding, then the closing lines as plain log text. */
export function formatGithub(report: Report, { couldNotRun }: FormatOptions): string {
  const waivers = new Set(report.waivers?.map(waiverJson));
  const facts = factsOf(report).map(([label, value]) => `${label}: ${value}`);
  const lines = [
    ...gravestFirst(report).map((finding) => annotation(finding, report.strict, waivers)),
    ...[...(report.notes ?? []), ...facts].map(printableLines),
    couldNotRun
      ? `::error title=extgen ${report.command} could not run::${escapeData(report.summary)}`
      : printable(`${report.command} ${verdictOf(report)}: ${report.summary}`),
  ];
  return `${lines.join("\n")}\n`;
}

function annotation(finding: Finding, strict: boolean | undefined, waivers: Set<string>): string {
  const { file, line, level, rule } = finding;
  const place = isInRepository(finding) ? `file=${escapeProperty(file)},line=${line},` : "";
  const waiver = offeredWaiver(finding, waivers);
  const message = waiver ? `${description(finding)}\n${WAIVER_LEAD}\n${waiver}` : description(finding);
  return `::${severityOf(finding, strict)} ${place}title=${escapeProperty(`${rule} (${level})`)}::${escapeData(message)}`;
}

function offeredWaiver(finding: Finding, offered: Set<string>): string | undefined {
  const waiver = waiverFor(finding);
  return waiver && offered.has(waiverJson(waiver)) ? waiverJson(waiver) : undefined;
}

function escapeData(text: string): string {
  return printableLines(text).replace(/[%\n]/g, encodeURIComponent);
}

function escapeProperty(text: string): string {
  return escapeData(text).replace(/[:,]/g, encodeURIComponent);
}
