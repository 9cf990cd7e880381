import type { Rule } from "../../../model/finding.js";

export const invalidRequestAccepted: Rule = {
  name: "invalid-request-accepted",
  level: "error",
  summary: "A server gives a result for params that the spec doesn't allow.",
  reason:
    "A server must validate what a peer sends. Clients that come to rely on its leniency fail with other servers.",
  example: 'The spec has "maximum": 100, and { "limit": 101 } gives a result',
  remedy: "Answer -32602. A generated plugin validates params before your handler sees them.",
};
