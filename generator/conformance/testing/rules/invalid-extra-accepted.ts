import type { Rule } from "../../../model/finding.js";

export const invalidExtraAccepted: Rule = {
  name: "invalid-extra-accepted",
  level: "warning",
  summary: "A server gives a result although a `_meta` key or a field that the spec adds to the request is invalid.",
  reason: "A server may ignore what it doesn't use. If it does use the value, the client never learns of its mistake.",
  example: 'tools/call with "_meta": { "com.acme/budget": ["wrong"] } gives a result',
  remedy: "Answer -32602. A generated plugin validates these before your handler sees them.",
};
