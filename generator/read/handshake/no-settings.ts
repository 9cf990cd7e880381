import { SIDES, type Side } from "../../model/declarations.js";
import { literalOf } from "../examples/literal.js";
import type { CandidateFact } from "../facts.js";
import type { Page } from "../page.js";
import { type Statement, statementsOf } from "../prose/statements.js";
import type { Recogniser } from "../recogniser.js";
import { declarersOn } from "./declarers.js";
import { ANY_SETTINGS, settingsOfSide } from "./facts.js";
import { declaring } from "./samples.js";
import { deniesSettings } from "./topic.js";

const OF_DECLARING = /\bcapabilit|\bextensions\b|\bserver\/discover\b|\bhandshake\b/i;
const EMPTY = /\bempty (?:\w+ )?object\b|\{\}`/;
const REASON = "No settings were read, and nothing says that the extension has none.";
const reasonFor = (side: Side): string =>
  `The ${side} declares the extension, but none of its settings were read, and nothing says that it has none.`;

/** Settings may be written in a way that nothing reads. The resolver lists these unless some were read. */
export const unreadSettings: Recogniser = {
  name: "unread-settings",
  yields: ["candidate"],
  recognise(page): CandidateFact[] {
    const isOnTopic = ({ text, block }: Statement): boolean =>
      page.evidence.isInNegotiation(block) || OF_DECLARING.test(text);
    const statements = statementsOf(page);
    if (statements.some((it) => deniesSettings(it.text) || (isOnTopic(it) && EMPTY.test(it.text)))) return [];
    const shownEmpty = page.advertisements.filter(({ entry }) => literalOf(entry)?.entries.length === 0);
    const first = statements.find(isOnTopic);
    const ofAny: CandidateFact[] =
      first && shownEmpty.length === 0
        ? [{ kind: "candidate", reason: REASON, about: ANY_SETTINGS, span: first.span, authority: "list" }]
        : [];
    return [...ofAny, ...ofUnshownSide(page)];
  },
  examples: [
    ["Peers list `com.example/ledger` among their capabilities.", `candidate ${REASON} about=${ANY_SETTINGS}`],
    [
      `${declaring("server", '{ "max": 1 }')}Clients declare the extension too.`,
      `candidate ${REASON} about=${ANY_SETTINGS}`,
      `candidate ${reasonFor("client")} about=${settingsOfSide("client")}`,
    ],
  ],
  counterexamples: [
    "It keeps books.",
    "## Negotiation\n\nIt has no settings.",
    "## Negotiation\n\nServers declare it with an empty object.",
    '## Negotiation\n\n```json\n{ "extensions": { "com.example/ledger": {} } }\n```',
  ],
};

/** Where the examples show one side's settings, a sentence may have the other side declare the extension too. */
function ofUnshownSide(page: Page): CandidateFact[] {
  const shown = new Set(page.advertisements.flatMap(({ sides = SIDES }) => sides));
  const side = SIDES.find((it) => !shown.has(it));
  if (side === undefined || !SIDES.some((it) => page.evidence.showsFieldsOf(it))) return [];
  const said = declarersOn(page).filter(({ sides }) => sides.includes(side));
  const [first] = said;
  if (!first || said.some(({ isDenied }) => isDenied)) return [];
  return [
    { kind: "candidate", reason: reasonFor(side), about: settingsOfSide(side), span: first.span, authority: "list" },
  ];
}
