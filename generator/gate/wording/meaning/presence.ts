import type { Statement } from "../../../model/requirement.js";
import { cause } from "../findings/causes.js";
import type { Judgement } from "../findings/change.js";
import { quoted } from "../findings/phrases.js";
import type { Edit } from "../sentences/edit.js";
import { isContent, isValue } from "../sentences/terms.js";

/** A name crossed the word "optional" in a list such as "`a`, `b` and optional `c`". */
export function otherPresence({ before, after, gone, come }: Edit): Judgement | undefined {
  const [was, is] = [optionalIn(before), optionalIn(after)];
  if ([...gone, ...come].some(isContent) || was.length === 0 || is.length === 0) return undefined;
  const name = before.names.find((it) => was.includes(it) !== is.includes(it));
  if (name === undefined) return undefined;
  return {
    message: `\`${name}\` is ${was.includes(name) ? "no longer" : "now"} called optional: ${quoted(after)}`,
    causes: [cause.presence(name)],
  };
}

function optionalIn({ terms }: Statement): string[] {
  const rest = terms.slice(terms.findIndex(({ key }) => key.startsWith("optional")) + 1 || terms.length);
  const end = rest.findIndex((it) => !isValue(it) && it.sense !== "conjunction");
  return rest.slice(0, end < 0 ? undefined : end).flatMap(({ names }) => names);
}
