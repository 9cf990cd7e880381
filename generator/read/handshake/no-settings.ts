import { literalOf } from "../examples/literal.js";
import type { CandidateFact } from "../facts.js";
import { statementsOf } from "../prose/statements.js";
import type { Recogniser } from "../recogniser.js";
import { ANY_SETTINGS } from "./facts.js";
import { deniesSettings } from "./topic.js";

const OF_DECLARING = /\bcapabilit|`extensions`|\bserver\/discover\b|\bhandshake\b/i;
const REASON = "No settings were read, and nothing says that the extension has none.";

/** Settings may be written in a way that nothing reads. The resolver lists this unless some were read. */
export const unreadSettings: Recogniser = {
  name: "unread-settings",
  yields: ["candidate"],
  recognise(page): CandidateFact[] {
    const statements = statementsOf(page);
    const isShownEmpty = page.advertisements.some(({ entry }) => literalOf(entry)?.entries.length === 0);
    if (isShownEmpty || statements.some(({ text }) => saysEmpty(text))) return [];
    const first =
      statements.find(({ block }) => page.evidence.isInNegotiation(block)) ??
      statements.find(({ text }) => OF_DECLARING.test(text));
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

function saysEmpty(text: string): boolean {
  return deniesSettings(text) || /\bempty (?:\w+ )?object\b|\{\}`/.test(text);
}
