import type { Rule } from "../../model/finding.js";

export const draftChanged: Rule = {
  name: "draft-changed",
  level: "review",
  summary: "A break in something that only the draft has, beside a published revision.",
  reason: "Nothing that is published breaks, but an early implementation of the draft does.",
  example: '  specification/draft/search.md, in a method that no dated revision has\n- "isbn"\n+ "loanId"',
  remedy: "Tell those who implement the draft.",
};
