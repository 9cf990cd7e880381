import { groupBy } from "../../../model/collections.js";
import { refName } from "../../../schema/refs.js";
import type { Translation } from "../../../solver/logic/translate.js";
import { valuesOf } from "./parts.js";
import { textOf } from "./values.js";
import { partsOf, variantsAt } from "./variants.js";
import { type Both, both } from "./versions.js";

/** The share of their fields and values that two types need in common, with unlike names and with like ones. */
const ALIKE = 0.7;
const ALIKE_WITH_NAME = 0.4;
/** A field that more types than this have tells none of them apart. */
const MOST_HOLDERS = 50;

/** Pairs types that are gone with new ones that have mostly the same fields or values, the most alike first. */
export function likelyRenames(t: Both<Translation>, refs: Both<string[]>): Both<string>[] {
  if (refs.old.length === 0) return [];
  const types = both((version) => refs[version].map((ref) => ({ ref, traits: traitsOf(t[version], ref) })));
  const holders = groupBy(
    types.new.flatMap((type) => [...type.traits].map((trait) => ({ trait, type }))),
    ({ trait }) => trait,
  );
  const scored = types.old.flatMap((old) => {
    const sharing = [...old.traits].flatMap((trait) => holders.get(trait)?.slice(0, MOST_HOLDERS) ?? []);
    return [...groupBy(sharing, ({ type }) => type)].flatMap(([type, shared]) => {
      const pair = { old: old.ref, new: type.ref };
      const score = (2 * shared.length) / (old.traits.size + type.traits.size);
      const isRename = haveLikeNames(pair) ? score >= ALIKE_WITH_NAME : score >= ALIKE && shared.length > 1;
      return isRename ? [{ pair, score }] : [];
    });
  });
  const paired = both(() => new Set<string>());
  return scored
    .sort((a, b) => b.score - a.score)
    .flatMap(({ pair }) => {
      if (paired.old.has(pair.old) || paired.new.has(pair.new)) return [];
      paired.old.add(pair.old);
      paired.new.add(pair.new);
      return [pair];
    });
}

/** The names of a type's fields, and the values that it lists. */
function traitsOf(t: Translation, ref: string): Set<string> {
  const variants = variantsAt(t, ref);
  const values = valuesOf(partsOf(variants), "enum").flat().map(textOf);
  return new Set([...variants.flatMap(({ declared }) => [...declared.keys()]), ...values]);
}

/** As `HostCapabilities` and `McpUiHostCapabilities` have. */
function haveLikeNames(pair: Both<string>): boolean {
  const name = both((version) => refName(pair[version]) ?? "");
  return name.old.includes(name.new) || name.new.includes(name.old);
}
