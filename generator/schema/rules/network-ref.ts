import type { Rule } from "../../model/finding.js";

export const networkRef: Rule = {
  name: "network-ref",
  level: "error",
  summary: "A $ref to a URL.",
  reason: "A spec never causes a network request, and a remote schema could change without the gate seeing it.",
  example: '{ "$ref": "https://example.com/format.json" }',
  remedy: "Copy the schema into the repository and refer to the file.",
};
