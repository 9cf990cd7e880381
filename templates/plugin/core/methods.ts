// The requests of the core protocol that an extension can add to.
import type { Side } from "../../guards.js";

/**
 * Not `server/discover`: it tells a client what it needs, and clients take its failure for a version mismatch.
 * Not `subscriptions/listen`, which the SDK answers before any plugin runs.
 */
export const RECEIVED_BY: Record<Side, string[]> = {
  server: [
    "initialize",
    "tools/list",
    "tools/call",
    "prompts/list",
    "prompts/get",
    "resources/list",
    "resources/templates/list",
    "resources/read",
    "resources/subscribe",
    "resources/unsubscribe",
    "completion/complete",
    "logging/setLevel",
  ],
  client: ["sampling/createMessage", "elicitation/create", "roots/list"],
};

/** The requests that `call` sends, each with the `Client`'s own function for it. */
export const SDK_FUNCTIONS = {
  "tools/list": "listTools",
  "tools/call": "callTool",
  "prompts/list": "listPrompts",
  "prompts/get": "getPrompt",
  "resources/list": "listResources",
  "resources/templates/list": "listResourceTemplates",
  "resources/read": "readResource",
  "completion/complete": "complete",
} as const;

export type Callable = keyof typeof SDK_FUNCTIONS;

export function isCallable(method: string): method is Callable {
  return Object.hasOwn(SDK_FUNCTIONS, method);
}

/** The list in each result whose items have a `_meta` of their own. In a prompt, it is each message's `content`. */
export const LISTS: Record<string, { field: string; carrier: string; inner?: string } | undefined> = {
  "tools/list": { field: "tools", carrier: "tool" },
  "tools/call": { field: "content", carrier: "content" },
  "prompts/list": { field: "prompts", carrier: "prompt" },
  "prompts/get": { field: "messages", carrier: "content", inner: "content" },
  "resources/list": { field: "resources", carrier: "resource" },
  "resources/templates/list": { field: "resourceTemplates", carrier: "resource" },
  "resources/read": { field: "contents", carrier: "resource" },
};
