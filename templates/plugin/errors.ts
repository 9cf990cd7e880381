import { ExtensionError } from "../errors.js";
import type { Issue, Side, Support } from "../guards.js";
import { describeIssues } from "../values.js";
import type { Definition, MethodDefinition, Part } from "./definition.js";

const METHOD_NOT_FOUND = -32601;
const INVALID = { params: -32602, result: -32603 };
const MISSING_CAPABILITY = -32021;

const HOW_TO_DECLARE =
  "Send the request with the extension's call(), which carries the declaration, or connect with protocol version " +
  '2026-07-28 or later. The server can admit such clients with unknownClients: "allow".';

const HOW_TO_SEND = "If the server has it all the same, pass { assumeSupport: true } to call().";

export function invalid(part: Part, method: string, issues: readonly Issue[]): ExtensionError {
  const message = `Invalid ${part} for ${method}: ${describeIssues(issues)}`;
  return new ExtensionError(INVALID[part], message, { issues: issues.slice(0, 100) });
}

/** The error for a `peer` that lacks the extension. Only a client's lack has a code of its own in the protocol. */
export function unsupported({ id, requires }: Definition, peer: Side, support: Support<unknown>): ExtensionError {
  const message = `The extension ${id} is required, but ${lack(peer, support)}`;
  if (peer === "server") return new ExtensionError(METHOD_NOT_FOUND, message, undefined);
  const needed = [id, ...requires.filter(({ declaredBy }) => declaredBy.includes(peer)).map((other) => other.id)];
  const extensions = Object.fromEntries(needed.map((name) => [name, {}]));
  return new ExtensionError(MISSING_CAPABILITY, message, { requiredCapabilities: { extensions } });
}

function lack(peer: Side, support: Support<unknown>): string {
  if (support.status === "invalid") return `the ${peer}'s settings are invalid: ${describeIssues(support.issues)}`;
  if (support.status === "absent")
    return `the ${peer} did not declare it${peer === "server" ? `. ${HOW_TO_SEND}` : ""}`;
  return `the ${peer}'s capabilities are not known on a stateless connection. ${HOW_TO_DECLARE}`;
}

export function switchedOff({ name, when }: MethodDefinition, receiver: Side): ExtensionError {
  const message = `The ${receiver} doesn't offer ${name}: its setting ${when} is not on.`;
  return new ExtensionError(METHOD_NOT_FOUND, message, undefined);
}

export function notInRevision(name: string, date: string | undefined): ExtensionError {
  return new ExtensionError(METHOD_NOT_FOUND, `Revision ${date} of the extension has no method ${name}.`, undefined);
}
