import { at } from "../draft.js";
import type { Field } from "../fields/field.js";
import { HOLDS, SETTINGS, SETTINGS_PARTS } from "../words/settings.js";

// A sentence may name the settings and say no more about them.

/** `name` or `name: value`, perhaps with a remark in brackets. */
const ITEM = String.raw`\x60"?\w+"?(?:: [^\x60]+)?\x60(?: \([^()]*\))?`;
/** A list that opens the text, after a few words such as "exactly two fields:". */
const LIST = new RegExp(`^(?:[\\w-]+[,:]? ){0,5}(${ITEM}(?:(?:, |,? and )(?:an? |the |optionally )?${ITEM})*)`);
const NAME_OF_ITEM = /`"?(\w+)[^`]*`(?: \([^()]*\))?/g;

/** The names in "a settings object with `a` and `b`", "the `a` setting" and `extensions["ID"].a`. */
export function settingsListedIn(sentence: string, id: string, line: number): Field[] {
  const held = SETTINGS.findAll(sentence).flatMap(({ end }) => {
    const rest = HOLDS.after(SETTINGS_PARTS.trimStart(sentence.slice(end)).replace(/^(?:that|which) |^MUST /, ""));
    return [...(LIST.exec(rest ?? "")?.[1] ?? "").matchAll(NAME_OF_ITEM)].map(([, name = ""]) => name);
  });
  const called = [...sentence.matchAll(/`(\w+)` setting\b/g)].map(([, name = ""]) => name);
  const inPaths = sentence
    .split(`extensions["${id}"]`)
    .slice(1)
    .flatMap((rest) => /^(?:\.|\[")(\w+)/.exec(rest)?.[1] ?? []);
  return [...new Set([...held, ...called, ...inPaths])].map((name) => ({ name, schema: at(line, {}) }));
}
