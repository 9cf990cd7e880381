import type { Rule } from "../../../model/finding.js";

export const metaKeyRemoved: Rule = {
  name: "meta-key-removed",
  level: "breaking",
  summary: "A `_meta` key is gone, or no longer stands where it did.",
  reason: "Existing peers still write it there, or look for it.",
  example: "- ```json meta=com.example/cost on=tool,prompt\n+ ```json meta=com.example/cost on=tool",
  remedy: "Keep it and describe it as deprecated.",
};
