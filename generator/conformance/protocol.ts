import { CORE_ERRORS } from "../core/errors.js";

// What the core protocol fixes, for both the client and the mock.

export const ERAS = { legacy: "2025-11-25", modern: "2026-07-28" } as const;
export type Era = keyof typeof ERAS;

/** The keys of `_meta` that take the place of a handshake in the modern era. */
export const META = {
  version: "io.modelcontextprotocol/protocolVersion",
  clientInfo: "io.modelcontextprotocol/clientInfo",
  capabilities: "io.modelcontextprotocol/clientCapabilities",
  serverInfo: "io.modelcontextprotocol/serverInfo",
  subscription: "io.modelcontextprotocol/subscriptionId",
} as const;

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

/** "Resource not found" and "URL elicitation required", which only the legacy era has. */
const FORMER_CODES = [-32002, -32042];

/** Whether the core protocol gives the code a meaning, in any era. */
export function isCoreCode(code: unknown): boolean {
  return typeof code === "number" && (CORE_ERRORS.has(code) || FORMER_CODES.includes(code));
}

export interface List {
  method: string;
  capability: string;
  /** The field of the result that holds the items. */
  key: string;
  noun: string;
  /** The core type of the result. */
  type: string;
}

/** None of these requests changes anything on a server. */
export const LISTS: readonly List[] = [
  { method: "tools/list", capability: "tools", key: "tools", noun: "tool", type: "ListToolsResult" },
  { method: "prompts/list", capability: "prompts", key: "prompts", noun: "prompt", type: "ListPromptsResult" },
  {
    method: "resources/list",
    capability: "resources",
    key: "resources",
    noun: "resource",
    type: "ListResourcesResult",
  },
  {
    method: "resources/templates/list",
    capability: "resources",
    key: "resourceTemplates",
    noun: "resource template",
    type: "ListResourceTemplatesResult",
  },
];
