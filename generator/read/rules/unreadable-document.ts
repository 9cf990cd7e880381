import type { Rule } from "../../model/finding.js";

export const unreadableDocument: Rule = {
  name: "unreadable-document",
  level: "error",
  summary: "A document can't be read, or is past a limit on size or nesting.",
  reason: "Reading it would take time and memory out of all proportion.",
  example: "- - - - - - (40 list markers on one line)",
  remedy: "Split or flatten the document, or set `ignore` for it in the config.",
};
