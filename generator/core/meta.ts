import type { Carrier, Side } from "../model/declarations.js";

/** The keys of `_meta` that take the place of a handshake in the modern era. */
export const META = {
  version: "io.modelcontextprotocol/protocolVersion",
  clientInfo: "io.modelcontextprotocol/clientInfo",
  capabilities: "io.modelcontextprotocol/clientCapabilities",
  serverInfo: "io.modelcontextprotocol/serverInfo",
  subscription: "io.modelcontextprotocol/subscriptionId",
} as const;

/** The `_meta` keys of every revision of the core protocol. */
export const CORE_META_KEYS: ReadonlySet<string> = new Set([
  ...Object.values(META),
  ...["logLevel", "related-task", "model-immediate-response"].map((name) => `io.modelcontextprotocol/${name}`),
  "progressToken",
  "traceparent",
  "tracestate",
  "baggage",
]);

/** The core keys that only one side puts in the params of a message. */
export const SENDER_BY_META_KEY: ReadonlyMap<string, Side> = new Map([
  [META.capabilities, "client"],
  [META.clientInfo, "client"],
  [META.subscription, "server"],
]);

const PREFIXED_KEY = /^[A-Za-z][\w-]*(?:\.[\w-]+)*\/[A-Za-z0-9](?:[\w./-]*[A-Za-z0-9])?$/;
const BARE_KEY = /^[A-Za-z_][\w.:-]*$/;

export function isMetaKeyShaped(text: string): boolean {
  return text.length < 200 && (PREFIXED_KEY.test(text) || BARE_KEY.test(text));
}

/** Whether a key starts with a reversed domain, as `com.example/price` does. */
export function hasVendorPrefix(key: string): boolean {
  return isMetaKeyShaped(key) && /^[^/.]+\.[^/]+\//.test(key) && !/\.(?:mdx?|json|ts|html)$/.test(key);
}

/** `params:*` for `params:tools/call`. A carrier that is no message stays as it is. */
export function onAnyMethod(carrier: Carrier): Carrier {
  return carrier.replace(/:.*/, ":*") as Carrier;
}

/** Whether a carrier is a tool, a resource or the like, as opposed to a message. */
export function isItem(carrier: Carrier): boolean {
  return !carrier.includes(":");
}
