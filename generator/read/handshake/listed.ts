import { at } from "../draft.js";
import { isCoreCapability } from "../examples/capabilities.js";
import type { Field } from "../fields/field.js";
import { DECLARES } from "../words/declaring.js";
import { HOLDS, SETTINGS, SETTINGS_PARTS } from "../words/settings.js";
import { hintsAtSettings } from "./topic.js";

// A sentence may name the settings and say no more about them.

/** `name` or `name: value`, perhaps with a remark in brackets. */
const ITEM = String.raw`\x60"?\w+"?(?:: [^\x60]+)?\x60(?: \([^()]*\))?`;
/** A list that opens the text, after a few words such as "exactly two fields:". */
const LIST = new RegExp(`^(?:[\\w-]+[,:]? ){0,5}(${ITEM}(?:(?:, |,? and )(?:an? |the |optionally )?${ITEM})*)`);
const NAME_OF_ITEM = /`"?(\w+)[^`]*`(?: \([^()]*\))?/g;

/** `"name": value`, straight after a verb of declaring. */
const DECLARED_VALUE = /^ `"?(\w+)"?: [^`]+`/;

/** The name in "A server MAY advertise `live: true` in its capability object". */
export function settingsAdvertisedIn(sentence: string, line: number): Field[] {
  if (!hintsAtSettings(sentence)) return [];
  const names = DECLARES.findAll(sentence).flatMap(({ end }) => DECLARED_VALUE.exec(sentence.slice(end))?.[1] ?? []);
  return names.filter((name) => !isCoreCapability(name)).map((name) => ({ name, schema: at(line, {}) }));
}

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
