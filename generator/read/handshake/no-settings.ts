import { literalOf } from "../examples/literal.js";
import type { CandidateFact } from "../facts.js";
import { type Statement, statementsOf } from "../prose/statements.js";
import type { Recogniser } from "../recogniser.js";
import { ANY_SETTINGS } from "./facts.js";
import { deniesSettings } from "./topic.js";

const OF_DECLARING = /\bcapabilit|`extensions`|\bserver\/discover\b|\bhandshake\b/i;
const EMPTY = /\bempty (?:\w+ )?object\b|\{\}`/;
const REASON = "No settings were read, and nothing says that the extension has none.";

/** Settings may be written in a way that nothing reads. The resolver lists this unless some were read. */
export const unreadSettings: Recogniser = {
  name: "unread-settings",
  yields: ["candidate"],
  recognise(page): CandidateFact[] {
    const isOnTopic = ({ text, block }: Statement): boolean =>
      page.evidence.isInNegotiation(block) || OF_DECLARING.test(text);
    const statements = statementsOf(page);
    const isShownEmpty = page.advertisements.some(({ entry }) => literalOf(entry)?.entries.length === 0);
    const isSaidEmpty = statements.some((it) => deniesSettings(it.text) || (isOnTopic(it) && EMPTY.test(it.text)));
    const first = isShownEmpty || isSaidEmpty ? undefined : statements.find(isOnTopic);
    return first
      ? [{ kind: "candidate", reason: REASON, about: ANY_SETTINGS, span: first.span, authority: "list" }]
      : [];
  },
  examples: [
    ["Peers list `com.example/ledger` among their capabilities.", `candidate ${REASON} about=${ANY_SETTINGS}`],
  ],
  counterexamples: [
    "It keeps books.",
    "## Negotiation\n\nIt has no settings.",
    "## Negotiation\n\nServers declare it with an empty object.",
    '## Negotiation\n\n```json\n{ "extensions": { "com.example/ledger": {} } }\n```',
  ],
};
