import { SIDES } from "../../model/declarations.js";
import { spanAt } from "../../model/place.js";
import { at } from "../draft.js";
import type { Seen } from "../facts.js";
import { type Field, fieldsInRows } from "../fields/field.js";
import { rowFromRemark } from "../fields/list.js";
import { typeInText } from "../fields/type-text.js";
import { identifiersIn } from "../identifier/shape.js";
import { type Block, isBlock } from "../markdown/outline.js";
import type { Sentence } from "../markdown/sentences.js";
import type { Page } from "../page.js";
import { isAside, isHypothetical } from "../prose/scope.js";
import { partiesIn, sidesByRole, sidesInSentence } from "../prose/sides.js";
import { LONGEST_CLUE } from "../prose/text.js";
import type { Recogniser } from "../recogniser.js";
import { CONDITION, IF, MUST_BE_THERE, OPTIONAL, REQUIRED } from "../words/fields.js";
import { FIELD_NOUNS, INCLUDES, SETTINGS } from "../words/settings.js";
import { ARTICLES, BOTH_SIDES, DECLARED_BY } from "../words/sides.js";
import { type SettingFact, settingFacts } from "./facts.js";
import { namesCalledSettings, namesInPaths } from "./listed.js";
import { declaring } from "./samples.js";
import { isOnTopic } from "./topic.js";

const SHOWN = declaring("server", '{ "max": 1 }');
const NAME = /`(\w+)`(?: \(([^()]+)\))?/g;

export const settingsInSentences: Recogniser = {
  name: "settings-in-sentences",
  yields: ["setting"],
  recognise: (page) =>
    page.outline.blocks
      .filter((block) => isBlock(block, "paragraph") && isOnTopic(block, page) && !isAside(block))
      .flatMap((block) => block.sentences.flatMap((sentence) => settingsIn(sentence, block, page))),
  examples: [
    ['A server sets `capabilities.extensions["com.example/ledger"].max`.', "setting max server: any"],
    [
      `${SHOWN}The server's settings have one more member: \`live\` (boolean, optional).`,
      "setting live server: boolean",
    ],
    [
      `${SHOWN}Its members: \`max\` (required) and \`live\` (optional).`,
      "setting max server required=true: any",
      "setting live server: any",
    ],
    [`${SHOWN}\`max\` is declared by both sides.`, "setting max client,server: any"],
    [`${SHOWN}The \`max\` field is REQUIRED.`, "setting max server required=true: any"],
    [`${SHOWN}\`max\` MUST be present.`, "setting max server required=true: any"],
    [`${SHOWN}\`max\` is required when books are paged.`, "setting max server: any"],
    [`${SHOWN}Servers MUST include the \`max\` field.`, "setting max server required=true: any"],
  ],
  counterexamples: [
    `${SHOWN}The \`cursor\` field is REQUIRED.`,
    `${SHOWN}Servers that page books MUST include the \`max\` field if they have a limit.`,
    `${SHOWN}A future version may add the setting \`live\` (boolean).`,
  ],
};

function settingsIn(sentence: Sentence, block: Block, page: Page): SettingFact[] {
  const { evidence, types, outline } = page;
  const { line } = sentence;
  const text = sentence.text.slice(0, LONGEST_CLUE);
  const seen: Seen = { span: spanAt({ file: outline.file, line }), authority: "list" };
  const shared = settingOfBoth(text, page);
  if (shared) return settingFacts([{ name: shared, schema: at(line, {}) }], SIDES, seen);
  const mentions = [...text.matchAll(NAME)];
  const listsShown = mentions.some(([, name = "", remark]) => remark !== undefined && evidence.shows(name));
  const named = mentions.flatMap(({ 0: whole, 1: name = "", 2: remark, index }): Field[] => {
    const isShown = evidence.shows(name);
    if (remark === undefined) {
      const [before, after] = [text.slice(0, index), text.slice(index + whole.length)];
      const required = isShown ? presenceOf(before, after) : undefined;
      return required === undefined ? [] : [{ name, schema: at(line, {}), required }];
    }
    const row = rowFromRemark(name, remark, line);
    const isTypedSetting = SETTINGS.areIn(text) && typeInText(row.type, types.definitions)?.type !== undefined;
    return isShown || isTypedSetting || (listsShown && row.required !== undefined)
      ? fieldsInRows([row], types.definitions)
      : [];
  });
  const namesAnother = identifiersIn(text).some(({ id }) => id !== page.id);
  const mayAddToExamples = !evidence.hasExamples || (evidence.isInNegotiation(block) && !namesAnother);
  const called = [...(mayAddToExamples ? namesCalledSettings(text) : []), ...namesInPaths(text, page.id)].filter(
    (name) => !evidence.shows(name),
  );
  const listed = called.map((name) => ({ name, schema: at(line, {}) }));
  const fields = [...named, ...listed.filter(({ name }) => !named.some((it) => it.name === name))];
  if (fields.length === 0 || isHypothetical(text)) return [];
  const names = fields.map(({ name }) => name);
  const showing = evidence.sidesShowing(names);
  const sides =
    showing.length === 1
      ? showing
      : (sidesInSentence(text) ??
        sidesByRole(text, block) ??
        evidence.sidesOf(block, names) ??
        evidence.sidesByExample([]));
  return settingFacts(fields, sides, seen);
}

/** The setting that an example shows for one side, and that a sentence has both sides declare. */
function settingOfBoth(text: string, { evidence }: Page): string | undefined {
  const both = BOTH_SIDES.find(text);
  if (!both || !DECLARED_BY.close(text.slice(0, both.start)) || isHypothetical(text)) return undefined;
  return text
    .slice(0, both.start)
    .match(/\w+/g)
    ?.find((word) => evidence.shows(word));
}

/** What the words around a field's name say of whether it must be there. */
function presenceOf(before: string, after: string): boolean | undefined {
  const [rest = ""] = FIELD_NOUNS.trimStart(after).split(/[.;]/);
  const isConditional = IF.areIn(before);
  if (before === "" || /\bthe $/i.test(before)) {
    const predicate = /^is (?:an? )?(.*)/.exec(rest)?.[1] ?? "";
    if (OPTIONAL.open(predicate)) return false;
    const condition = REQUIRED.after(predicate) ?? MUST_BE_THERE.after(rest);
    if (condition !== undefined) return !isConditional && !CONDITION.areIn(condition) && !/\bto\b/.test(condition);
  }
  const demander = INCLUDES.before(ARTICLES.trimEnd(before.replace(/non-empty $/, ""))) ?? "";
  const isDemanded = demander.endsWith(" MUST") && partiesIn(demander).length > 0;
  return isDemanded && !isConditional && !IF.areIn(rest) && isOfEvery(demander) ? true : undefined;
}

/** "Servers that support the extension" are all of them, and "servers that page books" are not. */
function isOfEvery(subject: string): boolean {
  return !/\b(?:that|which)\b/.test(subject) || /\b(?:extension|support|declar|implement)/.test(subject);
}
