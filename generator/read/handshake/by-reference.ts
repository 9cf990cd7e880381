import { groupBy } from "../../model/collections.js";
import { membersOf } from "../draft.js";
import { type Advertisement, entriesOf } from "../examples/capabilities.js";
import { literalOf } from "../examples/literal.js";
import type { Seen } from "../facts.js";
import type { Field } from "../fields/field.js";
import { spanOf } from "../markdown/outline.js";
import type { Page } from "../page.js";
import { phraseOf } from "../prose/names.js";
import type { Sides } from "../prose/sides.js";
import { LONGEST_CLUE } from "../prose/text.js";
import type { Recogniser } from "../recogniser.js";
import { oncePer } from "../remember.js";
import { SETTINGS_PARTS } from "../words/settings.js";
import { ARTICLES } from "../words/sides.js";
import { settingFacts } from "./facts.js";
import { declaring } from "./samples.js";
import type { Turn } from "./turns/turns.js";

/** What a side's entry is said to be. */
interface Reference {
  name: string;
  sides: Sides | undefined;
}

interface Described extends Seen {
  fields: Field[];
}

/** "The value under the key is a profile", or "with a profile as its value". */
const IS_THE_VALUE =
  /\b(?:value|entry|settings object)(?: (?:under|at|of) \w+ (?:key|entry))? (?:is|MUST be) (.*)|\bwith (.{1,40}) as (?:its|the) value\b/;
const PROFILE = "## The profile\n\n| Field | Type |\n|-|-|\n| `max` | integer |";

/** The settings may be an object that has a name of its own, and that a type or a section describes elsewhere. */
export const settingsByReference: Recogniser = {
  name: "settings-by-reference",
  yields: ["setting"],
  recognise(page) {
    const all = [...page.turns.flatMap(inTurn), ...page.advertisements.flatMap(inPlaceholder)];
    const distinct = new Map(all.map((it) => [`${it.sides} ${it.name}`, it]));
    return [...distinct.values()].flatMap(({ name, sides }) => {
      if (name === "" || page.evidence.showsFieldsOfAny(sides)) return [];
      const described = describedOn(page).get(name);
      if (!described) return [];
      const { fields, ...seen } = described;
      return settingFacts(fields, sides, seen);
    });
  },
  examples: [
    [
      `A server lists it in \`capabilities.extensions\`. The value under that key is its profile.\n\n${PROFILE}`,
      "setting max server: integer",
    ],
    [
      "A client lists it in `capabilities.extensions`, with a `Wish` as its value.\n\n## Types\n\n```ts\ninterface Wish { max?: number }\n```",
      "setting max client: number",
    ],
    [`${declaring("server", "<Profile>")}${PROFILE}`, "setting max server: integer"],
    [`${declaring("server", "{ /* the profile, see below */ }")}${PROFILE}`, "setting max server: integer"],
  ],
  counterexamples: [
    `${declaring("server", '{ "live": true }')}A server's value is a profile.\n\n${PROFILE}`,
    `A server lists it in \`capabilities.extensions\`. The value is no profile.\n\n${PROFILE}`,
    `A server lists it in \`capabilities.extensions\`. The value is a profile id.\n\n${PROFILE}`,
  ],
};

function inTurn({ first, more, sides, isOfEntry }: Turn): Reference[] {
  return (isOfEntry ? [first, ...more] : []).flatMap(({ text }) => {
    const [, afterVerb, afterWith] = IS_THE_VALUE.exec(text) ?? [];
    const named = afterVerb ?? afterWith;
    return named === undefined ? [] : { name: nameOpening(named), sides };
  });
}

/** `<Profile>`, or an object that has only a comment. */
function inPlaceholder(shown: Advertisement): Reference[] {
  if (entriesOf(shown).length > 0) return [];
  const { entry, fence, sides } = shown;
  const object = literalOf(entry);
  const written = object ? fence.text.slice(object.start, object.end) : entry.parts.join(" ");
  return [{ name: nameOpening(written.slice(0, LONGEST_CLUE).replace(/^\W+/, "")), sides }];
}

/** The name ends where its clause does, or where a word such as "described" or "of" says where to look. */
function nameOpening(text: string): string {
  const [phrase = ""] = text.replace(/^its /, "").split(/[,.;:(—§]| (?:as|of|in|from|that|which|below|above|\w+ed)\b/);
  return nameIn(phrase);
}

/** "profile" for "The `Profile` object". */
function nameIn(text: string): string {
  return phraseOf(SETTINGS_PARTS.trimEnd(ARTICLES.trimStart(text)));
}

/** The types by their names, and the first table or list of fields in a section by that section's title. */
const describedOn = oncePer(({ outline, groups, types }: Page): Map<string, Described> => {
  const described = new Map<string, Described>();
  const bySection = groupBy(groups, ({ block }) => block.section);
  for (const [{ title }, [first]] of bySection) {
    if (!first) continue;
    const { kind, block, end, fields } = first;
    described.set(nameIn(title), { fields, span: { file: outline.file, line: block.line, end }, authority: kind });
  }
  for (const [name, block] of types.homes) {
    const fields = membersOf(types.definitions.get(name), types.definitions);
    described.set(phraseOf(name), { fields, span: spanOf(outline, block), authority: "typescript" });
  }
  return described;
});
