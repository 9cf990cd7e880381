import { isCoreField } from "../../core/field-names.js";
import { entriesOf } from "../examples/capabilities.js";
import { type CandidateFact, candidate } from "../facts.js";
import { type Block, isBlock } from "../markdown/outline.js";
import type { Page } from "../page.js";
import { isByTheHandshake } from "../prose/declaring.js";
import { type Mention, statementsOf } from "../prose/statements.js";
import { firstMemberIn } from "../prose/text.js";
import type { Recogniser } from "../recogniser.js";
import { oncePer } from "../remember.js";
import { DECLARES } from "../words/declaring.js";
import { OPTIONAL } from "../words/fields.js";
import { CAPABILITY, ENTRY, FIELD_NOUNS, SETTINGS } from "../words/settings.js";
import { ANSWERS } from "../words/sides.js";
import { settingCalled } from "./facts.js";
import { settingIn } from "./listed.js";
import { declaring } from "./samples.js";

const reasonFor = (name: string): string => `${name} is named beside the handshake, but was not read as a setting.`;
const SHOWN = `## Negotiation\n\n${declaring("server", '{ "mode": "day" }')}`;

/** The names in the text on the handshake that no table or example accounts for. The resolver lists those that are no settings. */
export const unreadNames: Recogniser = {
  name: "unread-names",
  yields: ["candidate"],
  recognise(page) {
    const explaining = new Set(
      page.advertisements.filter((it) => entriesOf(it).length > 0).map(({ fence }) => fence.block.next),
    );
    const mentions = statementsOf(page)
      .filter(({ block }) => isBlock(block, "paragraph") && !block.within && isByTheHandshake(block))
      .flatMap(({ mentions }) => mentions)
      .filter((mention) => mayBeSetting(mention, explaining));
    const known = mentions.length > 0 ? namesElsewhere(page) : new Set();
    return mentions.flatMap(({ code, statement: { span } }): CandidateFact[] => {
      const name = settingIn(firstMemberIn(code) ?? code);
      if (name === undefined || known.has(name) || isCoreField(name)) return [];
      return [candidate(span, reasonFor(name), settingCalled(name))];
    });
  },
  examples: [
    [`${SHOWN}Some see \`"live": true\` in the entry.`, `candidate ${reasonFor("live")} about=setting live`],
    [`${SHOWN}An optional \`live\` flag turns updates on.`, `candidate ${reasonFor("live")} about=setting live`],
  ],
  counterexamples: [
    `${SHOWN}In the entry, \`mode\` is \`day\` or \`week\`.`,
    `${SHOWN}The entry stands in \`initialize\`, beside \`clientInfo\`.`,
    "## Books\n\nSome see `live` in the entry.",
  ],
};

/** What stands before a value, a sample or a remark. */
const FOLLOWS_A_VALUE = /(?:\b(?:is|be|or|of|as|to|e\.g\.|tools?) |\([^)]*|(?:\bis|\bof) (?:`[^`]+`, )+(?:and )?)$/;

/** `explaining` has the blocks that follow an example of some settings. */
function mayBeSetting(
  { code, before, after, statement: { block } }: Mention,
  explaining: Set<Block | undefined>,
): boolean {
  const isOnTopic =
    isOfDeclaring(block) || (explaining.has(block) && (OPTIONAL.close(before) || FIELD_NOUNS.open(after)));
  return firstMemberIn(code) !== undefined || (isOnTopic && !FOLLOWS_A_VALUE.test(before));
}

const isOfDeclaring = oncePer(({ text }: Block): boolean =>
  [SETTINGS, ENTRY, DECLARES, ANSWERS, CAPABILITY].some((words) => words.areIn(text)),
);

/** The words of its blocks, and the fields of its tables and lists. */
export const namesElsewhere: (page: Page) => Set<string> = oncePer(({ fences, groups }: Page) => {
  const inFences = fences.flatMap(({ text }) => text.match(/\w+/g) ?? []);
  const inGroups = groups.flatMap(({ fields }) => fields.flatMap(({ name }) => name.split(".")));
  return new Set([...inFences, ...inGroups]);
});
