import type { Method } from "../model/declarations.js";

/** The methods of every revision of the core protocol. */
export const CORE_METHODS: ReadonlySet<string> = new Set([
  ...["initialize", "ping", "server/discover", "subscriptions/listen", "completion/complete", "logging/setLevel"],
  ...["tools/list", "tools/call", "prompts/list", "prompts/get", "roots/list", "sampling/createMessage"],
  ...["resources/list", "resources/read", "resources/subscribe", "resources/unsubscribe", "resources/templates/list"],
  "elicitation/create",
  ...[
    ...["initialized", "cancelled", "progress", "message", "elicitation/complete", "subscriptions/acknowledged"],
    ...["tools/list_changed", "prompts/list_changed", "roots/list_changed", "resources/list_changed"],
    ...["resources/updated"],
  ].map((name) => `notifications/${name}`),
]);

/** The utility that moved out of the core. Many specs use its methods, and only one named for it defines them. */
export const FORMER_CORE_METHODS: ReadonlySet<string> = new Set([
  ...["tasks/get", "tasks/list", "tasks/result", "tasks/cancel", "tasks/update"],
  ...["notifications/tasks", "notifications/tasks/status"],
]);

const PATH = /^[A-Za-z$][\w.-]*(?:\/[A-Za-z](?:[\w.-]*\w)?)+$/;
const MEDIA_TYPE_OR_FILE = /^(?:text|image|audio|video|application|multipart|inode|font)\/|\.[a-z]{1,4}$/;

/** Whether a text could be a method, as opposed to a media type, a file or a word. */
export function isMethodShaped(text: string): boolean {
  return text.length < 200 && PATH.test(text) && !MEDIA_TYPE_OR_FILE.test(text);
}

/** `tasks` for both `tasks/get` and `notifications/tasks/status`. */
export function namespaceOf(method: string): string {
  return method.replace(/^notifications\//, "").replace(/\/.*/, "");
}

export function kindByName(method: string): Method["kind"] | undefined {
  return /(?:^|\/)notifications?\//.test(method) ? "notification" : undefined;
}
