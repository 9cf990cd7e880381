import type { Rule } from "../../model/finding.js";

export const malformedExtensionKey: Rule = {
  name: "malformed-extension-key",
  level: "warning",
  summary: "A key under `extensions` in an example breaks the identifier grammar.",
  reason: "Implementers copy examples, and a peer may refuse such a key.",
  example: '"extensions": { "search": {} }',
  remedy: "Write the whole identifier, such as com.example/search.",
};
