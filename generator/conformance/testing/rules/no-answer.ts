import type { Rule } from "../../../model/finding.js";

export const noAnswer: Rule = {
  name: "no-answer",
  level: "error",
  summary: "A server exits, or gives no JSON-RPC answer, when it gets a request.",
  reason: "Every request must be answered, also an invalid one. One client's mistake must not end the server.",
  example: 'The process exits with a TypeError on { "q": ["wrong"] }',
  remedy:
    "Answer with a result or an error. If the method is only slow, raise --timeout: one request gets a tenth of it.",
};
