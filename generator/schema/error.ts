import type { Rule } from "../model/finding.js";

/** A position in a JSON document. */
export interface Origin {
  file: string;
  pointer: string;
}

/** A schema that can't be used, and where. */
export class SchemaError extends Error {
  override name = "SchemaError";
  readonly rule: Rule;
  readonly origin: Origin;

  constructor(rule: Rule, message: string, origin: Origin) {
    super(message);
    this.rule = rule;
    this.origin = origin;
  }
}
