import { finding } from "../../model/finding.js";
import { identifierProblem } from "../../model/identifier.js";
import type { Context } from "../context.js";
import type { Advertisement } from "../examples/capabilities.js";
import { malformedExtensionKey } from "../rules/malformed-extension-key.js";

const PLACEHOLDER = /[{<[]|\.\.\.|^\/\/|^[A-Z_]+$/;

/** The keys under `extensions` in examples that are no identifiers, each with what is wrong. */
export function malformedKeys(advertisements: Advertisement[]): { line: number; message: string }[] {
  return advertisements.flatMap(({ id, entry }) => {
    const problem = identifierProblem(id);
    if (problem === undefined || PLACEHOLDER.test(id) || entry.parent.holder?.key !== "extensions") return [];
    const message = `The key ${JSON.stringify(id)} under \`extensions\` is not an identifier: ${problem}.`;
    return { line: entry.line, message };
  });
}

export function reportMalformedKeys({ outline: { file }, findings }: Context, advertisements: Advertisement[]): void {
  findings.push(...malformedKeys(advertisements).map((key) => finding(malformedExtensionKey, { file, ...key })));
}
