import { createHash } from "node:crypto";
import { CONFIG_FILE } from "../../model/config.js";
import type { Finding, Rule } from "../../model/finding.js";
import type { Place } from "../../model/place.js";
import { fenced, inline } from "../../text/markdown.js";
import { printableJson } from "../../text/printable.js";
import { RULES } from "../catalogue.js";
import { description, isInRepository, placeOf, severityOf } from "../phrases.js";
import type { FormatOptions, Report } from "../report.js";

/** SARIF 2.1.0 for code scanning, where every result is an alert. So a safe or waived change gives none. */
export function formatSarif(
  report: Report,
  { version, couldNotRun }: Pick<FormatOptions, "version" | "couldNotRun">,
): string {
  const { command, findings, strict, summary } = report;
  const alerts = couldNotRun ? [] : findings.filter((finding) => severityOf(finding, strict) !== "notice");
  const named = new Set(alerts.map(({ rule }) => rule));
  const faults = [{ level: "error", message: messageOf(summary) }, ...findings.map((it) => located(it, strict))];
  return printableJson({
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: {
          driver: { name: "extgen", version, rules: RULES.filter(({ name }) => named.has(name)).map(descriptor) },
        },
        // Lets code scanning keep the uploads of `lint` and `check` apart.
        automationDetails: { id: `extgen/${command}/` },
        invocations: [
          { executionSuccessful: !couldNotRun, toolExecutionNotifications: couldNotRun ? faults : undefined },
        ],
        // An empty list would say that nothing is wrong, and close the open alerts.
        results: couldNotRun ? undefined : alerts.map((finding) => result(finding, strict)),
      },
    ],
  });
}

function descriptor({ name, summary, reason, example, remedy }: Rule): object {
  return {
    id: name,
    shortDescription: { text: summary },
    fullDescription: { text: reason },
    help: { text: `${example}\n\n${remedy}`, markdown: `${fenced("text", example)}\n\n${inline(remedy)}` },
  };
}

function result(finding: Finding, strict: boolean | undefined): object {
  const { rule, level, file, id, subject, pointer, witness, also } = finding;
  const identity = JSON.stringify([rule, id ?? file, subject, pointer ?? finding.message]);
  return {
    ruleId: rule,
    ...located(finding, strict),
    relatedLocations: also?.filter(isInRepository).map((place, index) => ({ id: index + 1, ...location(place) })),
    // Without the line, so that an alert outlasts edits above it.
    partialFingerprints: { "extgen/v1": createHash("sha256").update(identity).digest("hex") },
    properties: { level, id, subject, pointer, witness },
  };
}

/** Code scanning refuses a result without a path in the repository. One about a server or a file elsewhere gets the config's. */
function located(finding: Finding, strict: boolean | undefined): object {
  const isInside = isInRepository(finding);
  return {
    level: severityOf(finding, strict) === "error" ? "error" : "warning",
    message: messageOf(isInside ? description(finding) : `${placeOf(finding)}: ${description(finding)}`),
    locations: [location(isInside ? finding : { file: CONFIG_FILE, line: 1 })],
  };
}

/** In a SARIF message, `[text](target)` is a link. */
function messageOf(text: string): object {
  return { text: text.replace(/\[([^[\]]*)\]\(/g, "\\[$1\\](") };
}

function location({ file, line }: Place): object {
  const uri = file.split("/").map(encodeURIComponent).join("/");
  return { physicalLocation: { artifactLocation: { uri }, region: { startLine: Math.max(line, 1) } } };
}
