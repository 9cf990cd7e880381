import type { LintRule } from "../rule.js";

/** "MUST not only ..." negates nothing. */
const MALFORMED = /\b(?:(MUST|SHALL|SHOULD) not(?! only)|MAY NOT)\b/;

export const bcp14Malformed: LintRule = {
  name: "bcp14-malformed",
  level: "warning",
  summary: "A prohibition is written in a form that BCP 14 doesn't define.",
  reason: '"MUST not" hides the negation from anyone who scans for capitals, and "MAY NOT" can mean "need not".',
  example: "A client MUST not retry.",
  remedy: "Write MUST NOT or SHOULD NOT.",
  *check({ requirements }) {
    for (const { text, line } of requirements) {
      const [phrase, keyword = "MUST"] = MALFORMED.exec(text) ?? [];
      if (phrase)
        yield { line, message: `"${phrase}" is no BCP 14 keyword.`, hint: `To forbid it, write ${keyword} NOT.` };
    }
  },
};
