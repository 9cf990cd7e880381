import { OFFICIAL_PREFIX } from "../../core/methods.js";
import { prefixOf } from "../../model/identifier.js";
import type { Advertisement } from "../examples/capabilities.js";
import type { Outline } from "../markdown/outline.js";
import { codeSpans } from "../prose/text.js";
import { dependenciesIn } from "./dependencies.js";

/** Of one vendor's extensions in the examples, one that the text never names only stands by those that it does. */
export function withoutBystanders(shown: Advertisement[], outline: Outline): Advertisement[] {
  if (new Set(shown.map(({ id }) => id)).size < 2) return shown;
  const inText = new Set(outline.blocks.flatMap(({ text }) => codeSpans(text)));
  const needed = dependenciesIn(outline);
  const subjects = shown.filter(({ id }) => inText.has(id) && !needed.has(id) && prefixOf(id) !== OFFICIAL_PREFIX);
  const vendors = new Set(subjects.map(({ id }) => prefixOf(id)));
  return shown.filter(({ id }) => inText.has(id) || !vendors.has(prefixOf(id)));
}
