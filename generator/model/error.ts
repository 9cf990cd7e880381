import { type Finding, finding, type Rule } from "./finding.js";
import type { Place } from "./place.js";

/** Bad input or a missing precondition. The CLI prints it without a stack trace and exits with 2. */
export class ExtgenError extends Error {
  override name = "ExtgenError";
  /** The located causes, if the input is at fault. */
  readonly findings: Finding[];

  constructor(message: string, findings: Finding[] = []) {
    super(message);
    this.findings = findings;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Throws the error for one located cause. */
export function refuse(rule: Rule, message: string, { file, line }: Place): never {
  throw new ExtgenError(`${file}:${line}: ${message}`, [finding(rule, { message, file, line })]);
}
