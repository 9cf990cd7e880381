import { groupBy } from "../../model/collections.js";
import type { Finding } from "../../model/finding.js";
import { printable, printableLines } from "../../text/printable.js";
import { shortened } from "../../text/shortened.js";
import {
  adviceOf,
  factsOf,
  gravestFirst,
  headline,
  otherPlacesOf,
  placeOf,
  type Severity,
  severityOf,
  verdictOf,
  WAIVER_LEAD,
  waiverLines,
  witnessOf,
} from "../phrases.js";
import type { FormatOptions, Report } from "../report.js";

const ANSI = { bold: 1, dim: 2, error: 31, passed: 32, warning: 33, notice: 36 };
const LONGEST_SOURCE_LINE = 160;

type TextOptions = Pick<FormatOptions, "color" | "sourceLine">;
type Paint = (style: keyof typeof ANSI, text: string) => string;

export function formatText(report: Report, options: TextOptions): string {
  const paint = painter(options.color);
  const waivers = waiverLines(report);
  const verdict = paint(report.ok ? "passed" : "error", `${report.command} ${verdictOf(report)}`);
  const closing = [
    ...factsOf(report).map(([label, value]) => paint("dim", `${label}: ${printable(value)}`)),
    `${verdict}: ${printable(report.summary)}`,
  ];
  return paragraphs([
    formatFindings(gravestFirst(report), options, report.strict).trimEnd(),
    waivers.length > 0 ? [WAIVER_LEAD, ...waivers.map(indented)].join("\n") : "",
    ...(report.notes ?? []).map(printableLines),
    closing.join("\n"),
  ]);
}

/** Findings alone, as when a command can't run. Waived and safe ones need no action, and come last, on a line each. */
export function formatFindings(findings: Finding[], options: TextOptions, strict?: boolean): string {
  const paint = painter(options.color);
  const titled = (finding: Finding): string => title(finding, severityOf(finding, strict), paint);
  const detailed = (finding: Finding): string =>
    [titled(finding), ...details(finding, options.sourceLine(finding), paint)].join("\n");
  const brief = (finding: Finding): string =>
    `${titled(finding)}  ${printable(`${headline(finding)} ${otherPlacesOf(finding) ?? ""}`.trimEnd())}`;

  const open = findings.filter(({ waived }) => waived === undefined);
  const waived = findings.filter(({ waived }) => waived !== undefined);
  return paragraphs([
    ...open.filter(({ level }) => level !== "safe").map(detailed),
    ...[...groupBy(waived, adviceOf)].map(([reason = "", group]) => [...group.map(brief), indented(reason)].join("\n")),
    open
      .filter(({ level }) => level === "safe")
      .map(brief)
      .join("\n"),
  ]);
}

function title(finding: Finding, severity: Severity, paint: Paint): string {
  const level = finding.waived === undefined ? finding.level : `${finding.level} (waived)`;
  return `${paint("bold", printable(placeOf(finding)))}  ${paint(severity, level)}  ${finding.rule}`;
}

function details(finding: Finding, sourceLine: string | undefined, paint: Paint): string[] {
  const source = shortened(sourceLine?.trim() ?? "", LONGEST_SOURCE_LINE);
  const [witness, otherPlaces] = [witnessOf(finding), otherPlacesOf(finding)];
  return [
    indented(headline(finding)),
    ...(source ? [paint("dim", indented(`${finding.line} | ${source}`))] : []),
    ...(witness ? [indented(`${witness.lead}  ${witness.json}`)] : []),
    ...(otherPlaces ? [paint("dim", indented(otherPlaces))] : []),
    ...(adviceOf(finding)?.split("\n").map(indented) ?? []),
  ];
}

function indented(line: string): string {
  return `  ${printable(line)}`;
}

function paragraphs(texts: string[]): string {
  return texts
    .filter((text) => text !== "")
    .map((text) => `${text}\n`)
    .join("\n");
}

function painter(color: boolean): Paint {
  return (style, text) => (color ? `\u001b[${ANSI[style]}m${text}\u001b[0m` : text);
}
