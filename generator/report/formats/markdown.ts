import type { Finding, Level } from "../../model/finding.js";
import { code, fenced, inline, paragraph, table } from "../../text/markdown.js";
import { printable } from "../../text/printable.js";
import {
  adviceOf,
  factsOf,
  headline,
  otherPlacesOf,
  placeOf,
  verdictOf,
  WAIVER_LEAD,
  waiverLines,
  witnessOf,
} from "../phrases.js";
import type { Report } from "../report.js";

const SECTIONS: Record<Level | "waived", string> = {
  breaking: "Breaking changes",
  error: "Errors",
  review: "Changes to review",
  warning: "Warnings",
  waived: "Accepted changes",
  safe: "Compatible changes",
};

/** GitHub drops a whole job summary that is over 1 MiB. */
const MOST_ROWS = 200;

/** A job summary or a pull request's comment. Its sections are also those of a changelog entry. */
export function formatMarkdown(report: Report): string {
  const waivers = waiverLines(report).slice(0, MOST_ROWS).map(printable);
  const blocks = [
    `## extgen ${report.command} ${verdictOf(report)}`,
    paragraph(report.summary),
    factsOf(report)
      .map(([label, value]) => `- ${label}: ${inline(value)}`)
      .join("\n"),
    extensionTable(report),
    ...Object.entries(SECTIONS).flatMap(([key, title]) =>
      section(
        title,
        report.findings.filter(({ level, waived }) => (waived === undefined ? level : "waived") === key),
      ),
    ),
    ...(report.notes ?? []).map(paragraph),
    ...(waivers.length > 0 ? [WAIVER_LEAD, fenced("json", waivers.join("\n"))] : []),
  ];
  return `${blocks.filter((block) => block !== "").join("\n\n")}\n`;
}

function extensionTable({ extensions = [] }: Report): string {
  const rows = extensions
    .filter(({ status }) => status !== "unchanged")
    .map(({ id, status, nextId }) => [code(id), status, nextId === undefined ? "" : code(nextId)]);
  return rows.length > 0 ? table(["Extension", "Status", "Next identifier"], rows) : "";
}

function section(title: string, findings: Finding[]): string[] {
  if (findings.length === 0) return [];
  const rows = findings
    .slice(0, MOST_ROWS)
    .map((finding) => [explanation(finding), code(finding.rule), code(placeOf(finding))]);
  const omitted = findings.length - rows.length;
  return [
    `### ${title}`,
    table(["What", "Rule", "Where"], rows),
    omitted > 0 ? `And ${omitted} more, which the text and JSON reports list.` : "",
  ];
}

function explanation(finding: Finding): string {
  const witness = witnessOf(finding);
  const advice = adviceOf(finding);
  const parts = [
    inline(headline(finding)),
    witness && `${witness.lead} ${code(witness.json)}.`,
    inline(otherPlacesOf(finding) ?? ""),
    advice && inline(advice),
  ];
  return parts.filter(Boolean).join(" ");
}
