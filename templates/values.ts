import type { Checker, Issue } from "./validator.js";

/** The platform's `AbortSignal`, where the compiler knows one. These declarations assume neither DOM nor Node types. */
export type Signal = typeof globalThis extends { AbortSignal: { prototype: infer Platform } }
  ? Platform
  : { readonly aborted: boolean };

export type Fields = { [key: string]: unknown };

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Reads a key without seeing `Object.prototype`. */
export function ownField(holder: unknown, key: string): unknown {
  return isFields(holder) && Object.hasOwn(holder, key) ? holder[key] : undefined;
}

/** A value as a peer would get it, so without what is `undefined`. One that JSON can't hold is left as it is. */
export function asSent(value: unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(value));
  } catch {
    return value;
  }
}

/** The issues of a part of a value, with their paths from the whole. */
export function under(keys: Issue["path"], issues: Issue[]): Issue[] {
  return issues.map(({ message, path }) => ({ message, path: [...keys, ...path] }));
}

const SHOWN_ISSUES = 5;

/** One line, short enough to send to a peer whose message had thousands of faults. */
export function describeIssues(issues: readonly Issue[]): string {
  const shown = issues.slice(0, SHOWN_ISSUES).map(({ path, message }) => `${path.join(".") || "the value"} ${message}`);
  if (issues.length > SHOWN_ISSUES) shown.push(`and ${issues.length - SHOWN_ISSUES} more`);
  return shown.join("; ");
}

/** What the program itself got wrong, as opposed to a peer. */
export function invalidArgument(what: string, issues: Issue[]): TypeError {
  return Object.assign(new TypeError(`Invalid ${what}: ${describeIssues(issues)}`), { issues });
}

/** The form of `value` that may be sent. Throws if there is none. */
export function sendable(checker: Checker<unknown>, value: unknown, what: string): unknown {
  if (checker.is(value)) return value;
  const sent = asSent(value);
  if (checker.is(sent)) return sent;
  throw invalidArgument(what, checker.errors(sent));
}

/** One of the runtime's functions for one extension, with the type that it has there. */
export function bind<Bound, First>(run: (first: First, ...args: never[]) => unknown, first: First): Bound {
  return run.bind(undefined, first) as Bound;
}
