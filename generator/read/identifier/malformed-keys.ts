import { finding } from "../../model/finding.js";
import { identifierProblem } from "../../model/identifier.js";
import type { Context } from "../context.js";
import type { Advertisement } from "../examples/capabilities.js";
import { malformedExtensionKey } from "../rules/malformed-extension-key.js";

const PLACEHOLDER = /[{<[]|\.\.\.|^\/\/|^[A-Z_]+$/;

/** The keys in capability examples that are no identifiers, each with what is wrong. */
export function malformedKeys(advertisements: Advertisement[]): { line: number; message: string }[] {
  return advertisements.flatMap(({ id, entry }) => {
    const problem = identifierProblem(id);
    if (problem === undefined || PLACEHOLDER.test(id)) return [];
    const map = entry.parent.holder?.key ?? "extensions";
    const message = `The key ${JSON.stringify(id)} under \`${map}\` is not an identifier: ${problem}.`;
    return { line: entry.line, message };
  });
}

export function reportMalformedKeys({ outline: { file }, findings }: Context, advertisements: Advertisement[]): void {
  // `experimental` has no grammar for its keys.
  const underExtensions = advertisements.filter(({ entry }) => entry.parent.holder?.key === "extensions");
  findings.push(...malformedKeys(underExtensions).map((key) => finding(malformedExtensionKey, { file, ...key })));
}
