import { finding } from "../../model/finding.js";
import { identifierProblem } from "../../model/identifier.js";
import type { Context } from "../context.js";
import type { Advertisement } from "../examples/capabilities.js";
import { malformedExtensionKey } from "../rules/malformed-extension-key.js";

const PLACEHOLDER = /[{<[]|\.\.\.|^\/\/|^[A-Z_]+$/;

export function reportMalformedKeys({ outline, findings }: Context, advertisements: Advertisement[]): void {
  for (const { id, entry } of advertisements) {
    const problem = identifierProblem(id);
    if (problem === undefined || PLACEHOLDER.test(id) || entry.parent.holder?.key !== "extensions") continue;
    const message = `The key ${JSON.stringify(id)} under \`extensions\` is not an identifier: ${problem}.`;
    findings.push(finding(malformedExtensionKey, { file: outline.file, line: entry.line, message }));
  }
}
