import type { Finding } from "../../model/finding.js";
import { printable, printableLines } from "../../text/printable.js";
import {
  description,
  factsOf,
  gravestFirst,
  isAddress,
  severityOf,
  verdictOf,
  WAIVER_LEAD,
  waiverJson,
} from "../phrases.js";
import type { Report } from "../report.js";

/** One workflow command for each finding, then the closing lines as plain log text. */
export function formatGithub(report: Report): string {
  const waivers = new Set(report.waivers?.map(waiverJson));
  const facts = factsOf(report).map(([label, value]) => `${label}: ${value}`);
  const lines = [
    ...gravestFirst(report).map((finding) => annotation(finding, report.strict, waivers)),
    ...[...(report.notes ?? []), ...facts].map(printableLines),
    printable(`${report.command} ${verdictOf(report)}: ${report.summary}`),
  ];
  return `${lines.join("\n")}\n`;
}

function annotation(finding: Finding, strict: boolean | undefined, waivers: Set<string>): string {
  const { file, line, level, rule } = finding;
  const place = isAddress(file) ? "" : `file=${escapeProperty(file)},line=${line},`;
  const waiver = offeredWaiver(finding, waivers);
  const message = waiver ? `${description(finding)}\n${WAIVER_LEAD}\n${waiver}` : description(finding);
  return `::${severityOf(finding, strict)} ${place}title=${escapeProperty(`${rule} (${level})`)}::${escapeData(message)}`;
}

function offeredWaiver({ id = "", rule, pointer = "", subject }: Finding, waivers: Set<string>): string | undefined {
  const forms = [waiverJson({ id, rule, pointer, subject }), waiverJson({ id, rule, pointer })];
  return forms.find((form) => waivers.has(form));
}

function escapeData(text: string): string {
  return printableLines(text).replace(/[%\n]/g, encodeURIComponent);
}

function escapeProperty(text: string): string {
  return escapeData(text).replace(/[:,]/g, encodeURIComponent);
}
