import { isMandatory } from "../../../model/requirement.js";
import { KEEP_BEHAVIOUR } from "../findings/phrases.js";
import { otherChoice } from "../meaning/choice.js";
import { exchange } from "../meaning/exchange.js";
import { otherParty } from "../meaning/party.js";
import { reversal, withSplitParts } from "../meaning/polarity.js";
import { joinsRequired, otherPresence } from "../meaning/presence.js";
import { otherSubstance } from "../meaning/substance.js";
import { sayingTheSame } from "../sentences/coverage.js";
import type { EditRule } from "./rule.js";

export const behaviourChanged: EditRule = {
  name: "behaviour-changed",
  level: "breaking",
  summary:
    "A sentence now describes other behaviour: another order, encoding, unit, party or exception, or the opposite of before.",
  reason:
    "Nothing on the wire has a new name or type, so both versions accept the same messages and then act differently.",
  example: "- A server returns `hits` in ascending order.\n+ A server returns `hits` in descending order.",
  remedy:
    "Keep the old behaviour and let a new optional setting select the new one, or take a new identifier. If the meaning is the same, waive the finding.",
  judge(edit) {
    const { before, after } = edit;
    if ([before, after].every(({ level }) => level !== null && !isMandatory(level))) return undefined;
    // Its words have gone to other sentences, so this one is no successor.
    const mayHaveMoved = !edit.isClose && edit.gone.length > 0 && edit.runs.length > 1;
    if (mayHaveMoved && sayingTheSame(before.terms, edit.now)?.share === 1) return undefined;
    const turned = () => (edit.keywords.length > 0 ? undefined : reversal(withSplitParts(edit)));
    const judgement =
      otherChoice(edit) ??
      exchange(edit) ??
      otherParty(edit) ??
      otherPresence(edit) ??
      joinsRequired(edit) ??
      turned() ??
      otherSubstance(edit);
    return judgement && { ...judgement, hint: KEEP_BEHAVIOUR };
  },
};
