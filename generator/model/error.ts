import type { Finding } from "./finding.js";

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
