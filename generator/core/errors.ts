export const CODES = {
  parseError: -32700,
  invalidRequest: -32600,
  methodNotFound: -32601,
  invalidParams: -32602,
  internalError: -32603,
  headerMismatch: -32020,
  missingCapability: -32021,
  unsupportedVersion: -32022,
} as const;

/** The errors of JSON-RPC and of the core protocol, with their usual messages. */
export const CORE_ERRORS: ReadonlyMap<number, string> = new Map<number, string>([
  [CODES.parseError, "Parse error"],
  [CODES.invalidRequest, "Invalid request"],
  [CODES.methodNotFound, "Method not found"],
  [CODES.invalidParams, "Invalid params"],
  [CODES.internalError, "Internal error"],
  [CODES.headerMismatch, "Header mismatch"],
  [CODES.missingCapability, "Missing required client capability"],
  [CODES.unsupportedVersion, "Unsupported protocol version"],
]);

/** JSON-RPC's own range and the ones beside it, in which a number is an error code whatever is said about it. */
export function isInErrorRange(code: number): boolean {
  return Number.isInteger(code) && code <= -10_000 && code > -100_000;
}

/** "Resource not found" and "URL elicitation required", which only the legacy era has. */
const FORMER_CODES = [-32002, -32042];

/** Whether the core protocol gives the code a meaning, in any era. */
export function isCoreCode(code: unknown): boolean {
  return typeof code === "number" && (CORE_ERRORS.has(code) || FORMER_CODES.includes(code));
}
