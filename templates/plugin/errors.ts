import type { Issue, Side, Support } from "../guards.js";
import { describeIssues } from "../values.js";

const METHOD_NOT_FOUND = -32601;
export const INVALID_PARAMS = -32602;
export const INTERNAL_ERROR = -32603;
export const MISSING_CAPABILITY = -32021;

/** Thrown from a handler, every SDK sends `code`, `message` and `data` as the JSON-RPC error. */
export class ExtensionError extends Error {
  declare readonly code: number;
  declare readonly data: unknown;

  constructor(code: number, message: string, data: unknown) {
    super(message);
    Object.assign(this, { name: "ExtensionError", code, data });
  }
}

export function invalid(code: number, what: string, issues: readonly Issue[]): ExtensionError {
  return new ExtensionError(code, `Invalid ${what}: ${describeIssues(issues)}`, { issues: issues.slice(0, 100) });
}

/** The error for a `peer` that lacks the extension. Only a client's lack has a code of its own in the protocol. */
export function unsupported(id: string, peer: Side, support: Support<unknown>): ExtensionError {
  const message = `The extension ${id} is required, but ${lack(peer, support)}`;
  return peer === "client"
    ? new ExtensionError(MISSING_CAPABILITY, message, { requiredCapabilities: { extensions: { [id]: {} } } })
    : new ExtensionError(METHOD_NOT_FOUND, message, undefined);
}

function lack(peer: Side, support: Support<unknown>): string {
  if (support.status === "invalid") return `the ${peer}'s settings are invalid: ${describeIssues(support.issues)}`;
  if (support.status === "absent") return `the ${peer} did not declare it`;
  return `the ${peer}'s capabilities are not known on a stateless connection before protocol version 2026-07-28`;
}
