import { nameOf, prefixOf } from "../../model/identifier.js";
import type { LintRule } from "../rule.js";

const COMMON_TOP_LEVEL = /^(?:com|org|net|edu|gov|io|dev|ai|app)$/i;

export const prefixNotReversedDomain: LintRule = {
  name: "prefix-not-reversed-domain",
  level: "warning",
  summary: "An identifier's prefix is one word, or a domain that isn't reversed.",
  reason: "Owning the domain is all that keeps two vendors from choosing the same identifier.",
  example: "extension: example.com/search",
  remedy: "Reverse a domain that you control: `com.example/search`. Do it before the first release.",
  *check({ id }) {
    const labels = prefixOf(id).split(".");
    const [first = "", last = ""] = [labels[0], labels.at(-1)];
    if (labels.length === 1) {
      yield {
        message: `The prefix ${first} is no reversed domain.`,
        hint: `Use one such as com.${first}/${nameOf(id)}.`,
      };
    } else if (COMMON_TOP_LEVEL.test(last) && !COMMON_TOP_LEVEL.test(first) && first.length > 2) {
      const reversed = labels.toReversed().join(".");
      yield { message: "The prefix is a domain that isn't reversed.", hint: `Use ${reversed}/${nameOf(id)}.` };
    }
  },
};
