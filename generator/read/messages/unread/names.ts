import { CORE_META_KEYS, hasVendorPrefix } from "../../../core/meta.js";
import { OFFICIAL_EXTENSIONS } from "../../../core/methods.js";
import { prefixOf, versionOf } from "../../../model/identifier.js";
import type { CandidateFact } from "../../facts.js";
import { isDenied, mentionsOf } from "../../prose/statements.js";
import type { Recogniser } from "../../recogniser.js";

/** Names under the extension's own prefix. The resolver lists those that are no method, key or other extension. */
export const unreadNames: Recogniser = {
  name: "unread-names",
  yields: ["candidate"],
  recognise(page) {
    const prefix = prefixOf(page.id);
    const { family } = versionOf(page.id);
    return mentionsOf(page).flatMap(({ code, before, statement: { span } }): CandidateFact[] => {
      const isUnderPrefix = code.startsWith(prefix) && hasVendorPrefix(code) && !CORE_META_KEYS.has(code);
      if (!isUnderPrefix || OFFICIAL_EXTENSIONS.has(code) || versionOf(code).family === family || isDenied(before))
        return [];
      const reason = `${code} has the extension's prefix, but nothing says what it is.`;
      return [{ kind: "candidate", reason, about: code, span, authority: "list" }];
    });
  },
  examples: [
    [
      "Set `com.example/sum` to 1.",
      "candidate com.example/sum has the extension's prefix, but nothing says what it is. about=com.example/sum",
    ],
  ],
  counterexamples: ["A break needs `com.example/ledger-v2`.", "Set `org.sample/sum` to 1."],
};
