import type { Rule } from "../../../model/finding.js";

export const messageInvalid: Rule = {
  name: "message-invalid",
  level: "error",
  summary: "A notification or a request from the server doesn't fit the spec.",
  reason: "A client drops it or refuses it, often without a word.",
  example: '{ "method": "notifications/search/indexed", "params": { "count": "3" } }',
  remedy: "Send only what the spec lets a server send, with the params that it describes.",
};
