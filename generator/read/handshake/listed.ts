import { EXTENSION_MAP } from "../../core/capabilities.js";
import { CORE_METHODS } from "../../core/methods.js";
import { isCoreCapability } from "../examples/capabilities.js";
import { maskingCode, withoutRemarks } from "../prose/text.js";
import { FIELD_NOUNS, HOLDS, SETTINGS } from "../words/settings.js";

// A sentence may name the settings and say no more about them.

/** `name`, or `name: value`. A string in quotes is a value. */
const NAME = /^(?:([a-z]\w*)|"?([a-z]\w*)"?: .+)$/;
const NO_SETTING = /^(?:true|false|null|string|boolean|integer|number|object|capabilities|params|result)$/;
/** Up to three words may stand between a list and the word that opens it, as in "has exactly two fields:". */
const WORDS_BEFORE_LIST = 3;
const JOINT = /(?:[,;]| and) (?:an? |the |optional(?:ly)? |\w+ed )*$/;
/** What ends a run of values, as in "`mode`, one of `a` and `b`, and `max`". */
const STRONG_JOINT = /(?:;|, and) (?:an? |the |optional(?:ly)? )*$/;

/** The names in "with `a`, which is `x` or `y`, and `b`", or in a text that opens with them. */
export function namesListedIn(text: string): string[] {
  const [opening = "", ...parts] = withoutRemarks(text).split("`");
  const names: string[] = [];
  let isInValues = false;
  for (let index = 0, gap = opening; index < parts.length; gap = parts[index + 1] ?? "", index += 2) {
    const name = settingIn(parts[index] ?? "");
    const isItem: boolean =
      names.length === 0 ? opensList(gap, index === 0) : (isInValues ? STRONG_JOINT : JOINT).test(gap);
    if (isItem && name !== undefined) names.push(name);
    isInValues = !isItem;
  }
  return names;
}

function opensList(gap: string, isFirst: boolean): boolean {
  const words = maskingCode(gap).match(/[\w-]+|\p{L}/gu) ?? [];
  const isSetOff = gap.endsWith(": ") && !isFirst;
  const isOpening = (word: string): boolean =>
    [HOLDS, SETTINGS, FIELD_NOUNS].some((list) => list.include(word.replace(/s$/, "")) || list.include(word));
  const isAnnounced = gap.endsWith(": ") && words.some(isOpening);
  return (
    (isFirst && words.length === 0) || isSetOff || isAnnounced || words.slice(-WORDS_BEFORE_LIST - 1).some(isOpening)
  );
}

/** The setting that a code span may name. */
export function settingIn(code: string): string | undefined {
  const [, alone, withValue] = NAME.exec(code) ?? [];
  const name = alone ?? withValue ?? "";
  return name === "" || NO_SETTING.test(name) || isCoreCapability(name) || CORE_METHODS.has(name) ? undefined : name;
}

/** The names in "the `a` setting" and "an optional setting, `b`". */
export function namesCalledSettings(sentence: string): string[] {
  return [...sentence.matchAll(/`(\w+)` setting\b|\bsetting, `(\w+)`/g)].map(
    ([, first, second = ""]) => first ?? second,
  );
}

const PATH_TO_SETTING = new RegExp(String.raw`${EXTENSION_MAP}\[["']([^"']+)["']\](?:\.|\[")(\w+)`, "g");

/** The names in `extensions["ID"].a`. */
export function namesInPaths(sentence: string, id: string): string[] {
  return [...sentence.matchAll(PATH_TO_SETTING)].flatMap(([, key, name = ""]) => (key === id ? name : []));
}
