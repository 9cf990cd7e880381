import type { Issue } from "./guards.js";

/** The platform's `AbortSignal`, where the compiler knows one. These declarations assume neither DOM nor Node types. */
export type Signal = typeof globalThis extends { AbortSignal: { prototype: infer Platform } }
  ? Platform
  : { readonly aborted: boolean };

export type Fields = { [key: string]: unknown };

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

const SHOWN_ISSUES = 5;

/** One line, short enough to send to a peer whose message had thousands of faults. */
export function describeIssues(issues: readonly Issue[]): string {
  const shown = issues.slice(0, SHOWN_ISSUES).map(({ path, message }) => `${path.join(".") || "the value"} ${message}`);
  if (issues.length > SHOWN_ISSUES) shown.push(`and ${issues.length - SHOWN_ISSUES} more`);
  return shown.join("; ");
}
