import type { Rule } from "../../../model/finding.js";

export const metaInvalid: Rule = {
  name: "meta-invalid",
  level: "error",
  summary: "A `_meta` key of the extension has a value that the spec doesn't allow.",
  reason: "The SDKs pass any `_meta` value on, so the fault surfaces in the client's own code.",
  example: '"_meta": { "com.acme/price": "5 EUR" }',
  remedy: "Correct the value. A generated package's withMeta validates it.",
};
