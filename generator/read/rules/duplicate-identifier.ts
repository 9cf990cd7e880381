import type { Rule } from "../../model/finding.js";

export const duplicateIdentifier: Rule = {
  name: "duplicate-identifier",
  level: "error",
  summary: "Two documents define the same identifier.",
  reason: "One identifier has one meaning. Only editions in draft, dated or stage folders may share it.",
  example: "specs/a.md  extension: com.example/search\nspecs/b.md  extension: com.example/search",
  remedy: "Give one of them another identifier, or set `ignore` for it in the config.",
};
