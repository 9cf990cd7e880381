import { createHash } from "node:crypto";
import type { Finding, Rule } from "../../model/finding.js";
import { fenced, inline } from "../../text/markdown.js";
import { printableJson } from "../../text/printable.js";
import { RULES } from "../catalogue.js";
import { description, isAddress, type Severity, severityOf } from "../phrases.js";
import type { Report } from "../report.js";

const LEVELS: Record<Severity, string> = { error: "error", warning: "warning", notice: "note" };

/** SARIF 2.1.0, with the rules that the findings name. */
export function formatSarif({ command, findings, strict }: Report, version: string): string {
  const named = new Set(findings.map(({ rule }) => rule));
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
        results: findings.map((finding) => result(finding, strict)),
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
  const { rule, level, file, line, id, subject, pointer, witness, waived } = finding;
  const identity = JSON.stringify([rule, id ?? file, subject, pointer ?? finding.message]);
  return {
    ruleId: rule,
    level: LEVELS[severityOf(finding, strict)],
    // In a SARIF message, `[text](target)` is a link.
    message: { text: description(finding).replace(/\[([^[\]]*)\]\(/g, "\\[$1\\](") },
    locations: [
      { physicalLocation: { artifactLocation: { uri: uriOf(file) }, region: { startLine: Math.max(line, 1) } } },
    ],
    // Without the line, so that an alert outlasts edits above it.
    partialFingerprints: { "extgen/v1": createHash("sha256").update(identity).digest("hex") },
    suppressions: waived === undefined ? undefined : [{ kind: "external", justification: waived }],
    properties: { level, id, subject, pointer, witness },
  };
}

function uriOf(file: string): string {
  return isAddress(file) && URL.canParse(file) ? new URL(file).href : file.split("/").map(encodeURIComponent).join("/");
}
