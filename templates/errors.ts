import type { Checker } from "./validator.js";
import { isFields, sendable } from "./values.js";

/** Thrown from a handler, every SDK sends `code`, `message` and `data` as the JSON-RPC error. */
export class ExtensionError<Code extends number = number, Data = unknown> extends Error {
  declare readonly code: Code;
  declare readonly data: Data;

  constructor(code: Code, message: string, data: Data) {
    super(message);
    Object.assign(this, { name: "ExtensionError", code, data });
  }
}

/** One that the spec defines, as opposed to one of the plugin's own. */
export class SpecError<Code extends number = number, Data = unknown> extends ExtensionError<Code, Data> {}

/** One of the extension's JSON-RPC errors. */
export interface ErrorKind<Code extends number, Data> {
  readonly code: Code;
  /** An error to throw from a handler or a tool. Invalid `data` throws a `TypeError`. */
  create(
    ...args: undefined extends Data ? [data?: Data, message?: string] : [data: Data, message?: string]
  ): ExtensionError<Code, Data>;
  /** Whether an error, thrown or as it is on the wire, has this code and valid `data`. */
  is(error: unknown): error is { code: Code; message: string; data: Data };
}

export function errorKind<Code extends number, Data>(
  code: Code,
  usualMessage: string,
  checker?: Checker<Data>,
): ErrorKind<Code, Data> {
  return {
    code,
    create(...[data, message = usualMessage]) {
      const valid = checker ? sendable(checker, data, `data for error ${code}`) : data;
      return new SpecError(code, message, valid as Data);
    },
    is: (error): error is never =>
      isFields(error) && error.code === code && typeof error.message === "string" && (checker?.is(error.data) ?? true),
  };
}
