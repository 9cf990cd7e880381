import type { Rule } from "../../../model/finding.js";

export const metaKeyRenamed: Rule = {
  name: "meta-key-renamed",
  level: "breaking",
  summary: "A `_meta` key has a new name.",
  reason: "Existing peers write and read only the old key.",
  example: "- ```json meta=com.example/cost on=tool\n+ ```json meta=com.example/price on=tool",
  remedy: "Keep the old key, and add the new one beside it if it is needed.",
};
