import { SIDES, type Side } from "../../model/declarations.js";
import { type Span, spanAt } from "../../model/place.js";
import { type Advertisement, entriesOf } from "../examples/capabilities.js";
import { literalOf } from "../examples/literal.js";
import { type CandidateFact, candidate } from "../facts.js";
import { blocksOf, spanOf } from "../markdown/outline.js";
import type { Page } from "../page.js";
import { MAP_IN_CODE } from "../prose/declaring.js";
import { type Statement, statementsOf } from "../prose/statements.js";
import type { Recogniser } from "../recogniser.js";
import { declarersOn } from "./declarers.js";
import { ANY_SETTINGS, settingsOfSide } from "./facts.js";
import { declaring } from "./samples.js";
import { deniesSettings, EMPTY } from "./topic.js";

const OF_DECLARING = /\bcapabilit|\bextensions\b|\bserver\/discover\b|\bhandshake\b/i;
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
    const said = declarersOn(page);
    const ofOneSide = new Set(said.flatMap(({ isBare, span }) => (isBare ? span.line : [])));
    const saysNone = (it: Statement): boolean => deniesSettings(it.text) || (isOnTopic(it) && EMPTY.test(it.text));
    if (statements.some((it) => saysNone(it) && !ofOneSide.has(it.span.line))) return [];
    const isAnyEmpty = ofOneSide.size > 0 || page.advertisements.some(isEmpty);
    const first = statements.find(isOnTopic)?.span ?? firstInCode(page);
    const ofSides = SIDES.flatMap((side) => ofUnshownSide(side, page));
    return first && !isAnyEmpty && ofSides.length === 0 ? [candidate(first, REASON, ANY_SETTINGS)] : ofSides;
  },
  examples: [
    ["Peers list `com.example/ledger` among their capabilities.", `candidate ${REASON} about=${ANY_SETTINGS}`],
    [
      `${declaring("server", '{ "max": 1 }')}Clients declare the extension too.`,
      `candidate ${reasonFor("client")} about=${settingsOfSide("client")}`,
    ],
    [
      '```toml\n[capabilities.extensions."com.example/ledger"]\nmax = 1\n```',
      `candidate ${REASON} about=${ANY_SETTINGS}`,
    ],
    [declaring("server", "{ ... }"), `candidate ${reasonFor("server")} about=${settingsOfSide("server")}`],
  ],
  counterexamples: [
    "It keeps books.",
    "## Negotiation\n\nIt has no settings.",
    "## Negotiation\n\nServers declare it with an empty object.",
    '## Negotiation\n\n```json\n{ "extensions": { "com.example/ledger": {} } }\n```',
  ],
};

/** A block in a notation that isn't read, such as a shell command, may be all that shows the extension declared. */
function firstInCode({ id, outline }: Page): Span | undefined {
  const block = blocksOf(outline, "code").find(({ node }) => node.value.includes(id) && MAP_IN_CODE.test(node.value));
  return block && spanOf(outline, block);
}

/** A sentence may have a side declare the extension for which no example shows it. */
function ofUnshownSide(side: Side, page: Page): CandidateFact[] {
  if (page.advertisements.some((it) => (it.sides ?? SIDES).includes(side) && isLegible(it))) return [];
  const said = declarersOn(page).filter(({ sides }) => sides.includes(side));
  const line = said[0]?.span.line ?? page.turns.find(({ sides }) => sides?.includes(side))?.first.line;
  if (line === undefined || said.some(({ isDenied, isBare }) => isDenied || isBare)) return [];
  return [candidate(spanAt({ file: page.outline.file, line }), reasonFor(side), settingsOfSide(side))];
}

/** An example may leave the members out, and a program may fill an object in a way that gives no keys. */
function isLegible(shown: Advertisement): boolean {
  return !literalOf(shown.entry) || isEmpty(shown) || entriesOf(shown).some(({ key }) => key !== undefined);
}

function isEmpty({ entry }: Advertisement): boolean {
  const object = literalOf(entry);
  return object?.entries.length === 0 && !object.elided;
}
