import { OFFICIAL_PREFIX } from "../../core/methods.js";
import { prefixOf } from "../../model/identifier.js";
import type { Advertisement } from "../examples/capabilities.js";
import type { Outline } from "../markdown/outline.js";
import { codeSpansOn } from "../prose/text.js";
import { oncePer } from "../remember.js";
import type { Claim } from "./claim.js";
import { dependenciesIn } from "./dependencies.js";

// A document keeps naming its own extension, and shows the others only where they are needed.

/** How often the text names each identifier, on its own or as the beginning of a method or a key. */
const countsIn = oncePer((outline: Outline): Map<string, number> => {
  const counts = new Map<string, number>();
  for (const span of codeSpansOn(outline)) {
    const [id] = /(?<![\w.-])[\w.-]+\/[\w.-]+/.exec(span) ?? [];
    if (id !== undefined) counts.set(id, (counts.get(id) ?? 0) + 1);
  }
  return counts;
});

export function isNamedInText(id: string, outline: Outline): boolean {
  return countsIn(outline).has(id);
}

/** The claims to the identifier that the text names more than twice as often as any other, if there is one. */
export function mostNamed(claims: Claim[], outline: Outline): Claim[] {
  const count = (id: string): number => countsIn(outline).get(id) ?? 0;
  const [first = "", second = ""] = [...new Set(claims.map(({ id }) => id))].sort((a, b) => count(b) - count(a));
  return count(first) > 2 * count(second) ? claims.filter(({ id }) => id === first) : [];
}

/** Of one vendor's extensions in the examples, one that the text never names only stands by those that it does. */
export function withoutBystanders(shown: Advertisement[], outline: Outline): Advertisement[] {
  if (new Set(shown.map(({ id }) => id)).size < 2) return shown;
  const needed = dependenciesIn(outline);
  const isSubject = ({ id }: Advertisement): boolean =>
    isNamedInText(id, outline) && !needed.has(id) && prefixOf(id) !== OFFICIAL_PREFIX;
  const vendors = new Set(shown.filter(isSubject).map(({ id }) => prefixOf(id)));
  return shown.filter(({ id }) => isNamedInText(id, outline) || !vendors.has(prefixOf(id)));
}
