import type { LintRule } from "../rule.js";

const REMEDY = 'Add a "Fallback" section that says whether to use core behaviour or to reject the request.';

export const fallbackUndocumented: LintRule = {
  name: "fallback-undocumented",
  level: "warning",
  summary: "A spec doesn't say what happens when the peer lacks the extension.",
  reason: "SEP-2133 allows two answers and asks the spec to choose. Without one, implementations choose differently.",
  example: "# Search\n(and no word on peers without the extension)",
  remedy: `${REMEDY} If the document says so in a way that extgen misses, set its \`fallback\` in the config.`,
  *check({ fallback }) {
    if (!fallback) yield { message: "Nothing says what to do when the peer lacks this extension.", hint: REMEDY };
  },
};
