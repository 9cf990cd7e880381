import { hasVendorPrefix, isItem } from "../../../core/meta.js";
import { groupBy } from "../../../model/collections.js";
import type { MetaFact } from "../../facts.js";
import { isBlock } from "../../markdown/outline.js";
import type { Page } from "../../page.js";
import { type Statement, statementsOf } from "../../prose/statements.js";
import { withoutCode } from "../../prose/text.js";
import type { Recogniser } from "../../recogniser.js";
import { sole } from "../../sole.js";
import { DENIES, KEY } from "../../words/messages.js";
import { carriersIn } from "./carriers-in-text.js";
import { keyInPath, shownKeysOf } from "./shown.js";

const SHOWN = '\n\n```json\n{ "_meta": { "com.example/sum": 1 } }\n```';

/** Where a section has one key, a sentence about "the `_meta` key" says of that one which items carry it. */
export const carriersInSections: Recogniser = {
  name: "carriers-in-sections",
  yields: ["meta"],
  recognise(page) {
    const shown = groupBy(shownKeysOf(page), ({ fence }) => fence.block.section);
    return [...groupBy(statementsOf(page), ({ block }) => block.section)].flatMap(([section, statements]) => {
      const named = statements.flatMap(({ mentions }) => mentions.map(({ code }) => keyIn(code, page)));
      const key = sole([...named, ...(shown.get(section) ?? []).map(({ key }) => key)]);
      return key === undefined ? [] : statements.flatMap((statement) => factsIn(statement, key));
    });
  },
  examples: [
    [
      `Resources and prompts have a \`_meta\` key.${SHOWN}`,
      'meta com.example/sum alsoOn=["resource","prompt"] evidence=named',
    ],
    ["A tool has `_meta.sum`. The key may stand on a prompt too.", 'meta sum alsoOn=["prompt"] evidence=named'],
  ],
  counterexamples: [
    `Prompts do not have this \`_meta\` key.${SHOWN}`,
    `When a prompt is asked for, the result has a \`_meta\` key.${SHOWN}`,
    `A tool has \`_meta.tax\`. Prompts have a \`_meta\` key too.${SHOWN}`,
  ],
};

function keyIn(code: string, { id }: Page): string | undefined {
  return keyInPath(code) ?? (hasVendorPrefix(code) && code !== id ? code : undefined);
}

function factsIn({ text, span, block, mentions }: Statement, key: string): MetaFact[] {
  const isAboutKey = mentions.some(({ code }) => code === "_meta") || KEY.areIn(withoutCode(text));
  if (!isBlock(block, "paragraph") || !isAboutKey || text.includes(key) || DENIES.areIn(withoutCode(text))) return [];
  const alsoOn = carriersIn(text).on.filter(isItem);
  return alsoOn.length > 0 ? [{ kind: "meta", key, evidence: "named", on: [], alsoOn, span, authority: "list" }] : [];
}
