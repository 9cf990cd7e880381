/** The errors of JSON-RPC and of the core protocol, with their usual messages. */
export const CORE_ERRORS: ReadonlyMap<number, string> = new Map([
  [-32700, "Parse error"],
  [-32600, "Invalid request"],
  [-32601, "Method not found"],
  [-32602, "Invalid params"],
  [-32603, "Internal error"],
  [-32020, "Header mismatch"],
  [-32021, "Missing required client capability"],
  [-32022, "Unsupported protocol version"],
]);

/** JSON-RPC's own range and the ones beside it, in which a number is an error code whatever is said about it. */
export function isInErrorRange(code: number): boolean {
  return Number.isInteger(code) && code <= -10_000 && code > -100_000;
}
