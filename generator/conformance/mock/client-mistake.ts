import type { Rule } from "../../model/finding.js";

export const clientMistake: Rule = {
  name: "client-mistake",
  level: "error",
  summary: "A client sends the mock something that the spec or the core protocol doesn't allow.",
  reason: "A real server may refuse it, or may fail in a way that is harder to trace.",
  example: 'search/query with { "q": 5 }',
  remedy: "Correct the client. A generated plugin validates params and settings before it sends them.",
};
