import type { Rule } from "../../../model/finding.js";

export const protocolBroken: Rule = {
  name: "protocol-broken",
  level: "error",
  summary: "A server's message breaks a rule of JSON-RPC or of the core protocol.",
  reason: "SDK clients refuse such a message, whatever the extension.",
  example: '{ "id": 1, "result": {} } without "jsonrpc": "2.0"',
  remedy:
    'Send "jsonrpc", the request\'s id, and either a result or an error. Answer no notification. From 2026-07-28 on, give each result a resultType.',
};
