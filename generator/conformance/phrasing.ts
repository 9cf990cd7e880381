// The few questions about a sentence that its level, actor, names and values don't answer.
import type { Provision } from "../model/requirement.js";
import { withoutCode } from "../read/prose/text.js";
import { termsOf } from "../read/wording/terms.js";
import { Words } from "../read/words/words.js";

const IMPLEMENTING = new Words("implement*", "support*", "handle*");
const HAVING = new Words("include", "contain", "carry", "have");
const OPTIONAL = new Words("optional*");
const THIS_ERROR = new Words("this error");
const UNKNOWN = new Words(
  "unknown",
  "nonexistent",
  "non existent",
  "no such",
  "not exist*",
  "not found",
  "not known",
  "not identify",
  "not correspond*",
);

export function isUnconditional({ text }: Provision): boolean {
  return !termsOf(text).some(({ sense }) => sense === "condition");
}

export function isAboutImplementing(provision: Provision): boolean {
  return says(provision, IMPLEMENTING);
}

export function isAboutHaving(provision: Provision): boolean {
  return says(provision, HAVING);
}

export function callsOptional(provision: Provision): boolean {
  return says(provision, OPTIONAL);
}

export function refersToError(provision: Provision): boolean {
  return says(provision, THIS_ERROR);
}

/** Whether it is about a request that names something which doesn't exist. An error's message may say so too. */
export function isAboutUnknown({ text }: Provision): boolean {
  return UNKNOWN.areIn(text);
}

function says({ text }: Provision, words: Words): boolean {
  return words.areIn(withoutCode(text));
}
