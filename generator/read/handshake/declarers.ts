import { SIDES, type Side } from "../../model/declarations.js";
import { spanAt } from "../../model/place.js";
import type { Block } from "../markdown/outline.js";
import type { Page } from "../page.js";
import { declaringIn, EXTENSIONS_MAP, sidesOfSubject } from "../prose/declaring.js";
import { withSidesForRoles } from "../prose/roles.js";
import { isAside, isHypothetical } from "../prose/scope.js";
import { partiesIn, type Sides, silentSideIn } from "../prose/sides.js";
import { LONGEST_CLUE } from "../prose/text.js";
import type { Recogniser } from "../recogniser.js";
import { oncePer } from "../remember.js";
import * as words from "../words/declaring.js";
import { INSPECTS } from "../words/sides.js";
import type { DeclarerFact } from "./facts.js";
import { declaring } from "./samples.js";
import { deniesSettings, EMPTY } from "./topic.js";

type Said = Pick<DeclarerFact, "sides" | "isDenied" | "isBare">;

/** What is declared stands within this many characters of the verb. */
const REACH = 60;
/** "… declare MCP Apps support", but not "… declare which modes they support". */
const SUPPORT = /^(?: \S+){0,2} support\b/;
const ARE_EMPTY = /\b(?:settings|capability)(?: object| value)? (?:is|are) (?:empty|`\{\}`)/;

export const declarersOn: (page: Page) => DeclarerFact[] = oncePer((page) => [
  ...inExamples(page),
  ...inSentences(page),
]);

export const declarers: Recogniser = {
  name: "declarers",
  yields: ["declarer"],
  recognise: declarersOn,
  examples: [
    [declaring("server", "{}"), "declarer server"],
    ["## Negotiation\n\nServers declare support in their capabilities.", "declarer server"],
    [
      "## Negotiation\n\nA client that keeps books MUST include `com.example/ledger` in each request.",
      "declarer client",
    ],
    ["## Negotiation\n\nClients and servers advertise the extension.", "declarer client,server"],
    ["The host asks each server that declares `com.example/ledger`.", "declarer server"],
    ["## Negotiation\n\nClients need not declare the extension.", "declarer client isDenied=true"],
    ["## Negotiation\n\nClients do not declare the extension.", "declarer client isDenied=true"],
    ["## Negotiation\n\nClients declare nothing.", "declarer client isDenied=true"],
    ["## Negotiation\n\nA client lists it with an empty object.", "declarer client isBare=true"],
    ["The client's settings object is empty.", "declarer client isBare=true"],
    ["There is no client capability.", "declarer client isDenied=true"],
    ["This extension needs no capability negotiation.", "declarer client,server isDenied=true"],
  ],
  counterexamples: [
    "## Negotiation\n\nClients check that the server declared the extension.\n\nIf a client does not declare support, it gets text.",
    "## Negotiation\n\nClients include a cursor.",
    "## Negotiation\n\nA client MAY declare the extension, to no effect.",
    "## Books\n\nServers declare support for paging.",
  ],
};

function inExamples({ advertisements, outline: { file } }: Page): DeclarerFact[] {
  return advertisements.map(({ sides, entry: { line } }) => ({
    kind: "declarer",
    ...(sides ? { sides } : { sides: SIDES, isUnplaced: true }),
    span: spanAt({ file, line }),
    authority: "example",
  }));
}

function inSentences({ id, outline, evidence }: Page): DeclarerFact[] {
  return outline.blocks.flatMap((block) => {
    if (block.text === "" || isAside(block)) return [];
    const isOnTopic = evidence.isInNegotiation(block) || EXTENSIONS_MAP.test(block.text);
    return block.sentences.flatMap(({ text: whole, line }): DeclarerFact[] => {
      const text = whole.slice(0, LONGEST_CLUE);
      const said =
        denialIn(text) ??
        emptinessIn(text, block) ??
        emptySettingsIn(text) ??
        (isOnTopic ? silenceIn(text, block) : undefined) ??
        (isOnTopic || text.includes(`\`${id}\``) ? declarationIn(text, id, block) : undefined);
      if (!said || isHypothetical(text)) return [];
      return [{ kind: "declarer", ...said, span: spanAt({ file: outline.file, line }), authority: "list" }];
    });
  });
}

function denialIn(text: string): Said | undefined {
  const lists = { client: words.NO_CLIENT_CAPABILITY, server: words.NO_SERVER_CAPABILITY };
  const sides = words.NO_HANDSHAKE.areIn(text) ? SIDES : SIDES.filter((side: Side) => lists[side].areIn(text));
  return sides.length > 0 && !words.SOME.open(text) ? { sides, isDenied: true } : undefined;
}

/** "A client lists it with an empty object." */
function emptinessIn(sentence: string, block: Block): Said | undefined {
  const [text = ""] = sentence.split(";");
  const { sides, object = "" } = (EMPTY.test(text) || /\bno/.test(text) ? declaringIn(text, block) : undefined) ?? {};
  if (sides?.length !== 1 || namesOtherSide(object, sides)) return undefined;
  const isEmpty = (EMPTY.test(object) && !/\bor\b/.test(object)) || deniesSettings(text);
  return isEmpty ? { sides, isBare: true } : undefined;
}

function silenceIn(text: string, block: Block): Said | undefined {
  const side = silentSideIn(withSidesForRoles(text, block));
  return side && { sides: [side], isDenied: true };
}

/** "The client's settings object is empty." */
function emptySettingsIn(text: string): Said | undefined {
  const [party, other] = ARE_EMPTY.test(text) ? partiesIn(text) : [];
  return party && !other ? { sides: [party.side], isBare: true } : undefined;
}

function namesOtherSide(text: string, sides: Sides): boolean {
  return partiesIn(text).some(({ side }) => !sides.includes(side));
}

function declarationIn(text: string, id: string, block: Block): Said | undefined {
  const verb = words.DECLARES.findAll(text).find(({ end }) => {
    const object = text.slice(end, end + REACH + id.length);
    return (
      object.includes(id) || words.DECLARED.areIn(object) || SUPPORT.test(object) || /^ (?:it|anything)\b/.test(object)
    );
  });
  const subject = text.slice(0, verb?.start ?? 0);
  const sides = sidesOfSubject(subject, block);
  if (!sides || INSPECTS.areIn(subject)) return undefined;
  const neverDoes = /^(?:the |an? )?\w+ do(?:es)?(?: not|n['’]t) $/i.test(subject);
  if (words.NEED_NOT.close(subject) || neverDoes) return { sides, isDenied: true };
  // A side that only MAY declare it can't be refused for not doing so.
  return words.SOME.areIn(subject) || /\bMAY\b/.test(subject) ? undefined : { sides };
}
