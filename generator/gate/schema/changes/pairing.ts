import type { Formula } from "../../../solver/logic/formulas.js";
import { listAt } from "../../../solver/logic/maps.js";
import type { Translation } from "../../../solver/logic/translate.js";
import { ANY_TYPE, ARRAY, OBJECT, SCALAR, type Scalar } from "../../../solver/logic/types.js";
import { conjuncts } from "../../../solver/logic/unions.js";
import { formulaOf, valuesOf } from "./parts.js";
import { typesOf, valuesListed } from "./summary.js";
import { partsOf, type Variant } from "./variants.js";
import { type Both, both, other, VERSIONS } from "./versions.js";

/** How alike two definitions with different names must be to count as one that was renamed. */
const RENAMED_LIKENESS = 0.3;

/** An old variant and the new one that it became. */
export interface Match {
  variant: Both<Variant>;
  /** The values from each version that the match is about. */
  scope: Both<Formula>;
  /** For each version, every alternative of it that the other version's variant is matched with. */
  rivals: Both<Variant[]>;
}

export interface Pairing {
  matches: Match[];
  /** The object and array variants that have no counterpart. */
  orphans: Both<Variant[]>;
  /** Variants were split, merged or regrouped, or conditions came or went. */
  isRearranged: boolean;
}

/** What a variant is recognised by. */
interface Traits {
  fields: Map<string, Formula>;
  /** The fields whose values are listed, as a discriminator's are. */
  tags: Map<string, Scalar[]>;
  features: Set<string | Formula>;
}

interface Profile extends Traits {
  variant: Variant;
  types: number;
}

/**
 * Matches the object and array variants of two versions by content, never by position. A wrong match can't make a
 * wrong verdict, as every break needs a witness: it can only name a break less well.
 */
export function pairVariants(t: Both<Translation>, formula: Both<Formula>, variants: Both<Variant[]>): Pairing {
  const f = t.old.formulas;
  const isPlain = variants.old.length === 1 && variants.new.length === 1;
  const profiles = both((version) =>
    variants[version]
      .map((variant) => ({ variant, types: typesOf(formula[version]) & typesOf(variant.guard) & (OBJECT | ARRAY) }))
      .filter(({ types }) => types)
      .map((basics) => ({ ...basics, ...(isPlain ? BLANK : traits(t[version], basics.variant)) })),
  );
  const { couples, single } = couple(profiles);
  const partners = new Map<Profile, Variant[]>();
  for (const pair of couples.filter((pair) => !pair.old.variant.condition && !pair.new.variant.condition)) {
    for (const version of VERSIONS) listAt(partners, pair[version]).push(pair[other(version)].variant);
  }
  const matches = couples.map((pair): Match => {
    const rivals = both((version) => listAt(partners, pair[other(version)]));
    const scope = both((sender) => {
      const reader = pair[other(sender)];
      // A variant that was split is compared with each piece on that piece's own tags.
      const tags = rivals[other(sender)].length > 1 ? [...reader.tags] : [];
      const tagged = tags.filter(([name]) => isDiscriminator(name, rivals[other(sender)], t[other(sender)]));
      const fits = tagged.map(([name, values]) => f.field(name, f.among(values).not).not);
      return f.and([pair[sender].variant.guard, reader.variant.condition ?? f.true, ...fits]);
    });
    return { variant: both((version) => pair[version].variant), scope, rivals };
  });
  const orphans = both((version) => single[version].filter((variant) => !variant.condition));
  const isOneToOne = VERSIONS.every((version) => couples.length + orphans[version].length === profiles[version].length);
  const unions = both((version) => countUnions(variants[version]));
  const isRegrouped = unions.old !== unions.new && Math.max(unions.old, unions.new) > 1;
  const isRearranged = !isOneToOne || isRegrouped || !couples.every((pair) => isAlike(pair.old, pair.new));
  return { matches, orphans, isRearranged };
}

function countUnions(variants: Variant[]): number {
  const parts = partsOf(variants);
  return valuesOf(parts, "anyOf").length + valuesOf(parts, "oneOf").length;
}

const BLANK: Traits = { fields: new Map(), tags: new Map(), features: new Set() };

function traits(t: Translation, { declared, required, guard }: Variant): Traits {
  const tags = new Map<string, Scalar[]>();
  const features = new Set<string | Formula>([...conjuncts(guard), ...[...required.keys()].map((name) => `!${name}`)]);
  const fields = new Map([...declared].map(([name, parts]) => [name, formulaOf(t, parts)]));
  for (const [name, value] of fields) {
    const listed = typesOf(value) & ~SCALAR ? undefined : valuesListed(value, ANY_TYPE);
    if (listed) tags.set(name, listed);
    features.add(`?${name}`).add(`${value.id} ${name}`);
  }
  return { fields, tags, features };
}

function isDiscriminator(name: string, variants: Variant[], t: Translation): boolean {
  return new Set(variants.map(({ declared }) => formulaOf(t, declared.get(name) ?? []))).size > 1;
}

function couple(profiles: Both<Profile[]>): { couples: Both<Profile>[]; single: Both<Variant[]> } {
  const couples: Both<Profile>[] = [];
  const free = both((version) => new Set(profiles[version]));
  const join = (pair: Both<Profile>): void => {
    couples.push(pair);
    for (const version of VERSIONS) free[version].delete(pair[version]);
  };
  const joinBy = (keyOf: (variant: Variant) => unknown): void => {
    const byKey = new Map<unknown, Profile[]>();
    for (const profile of free.new) if (keyOf(profile.variant)) listAt(byKey, keyOf(profile.variant)).push(profile);
    for (const old of free.old) {
      const same = byKey.get(keyOf(old.variant))?.find((profile) => free.new.has(profile) && isAlike(old, profile));
      if (same) join({ old, new: same });
    }
  };
  const joinBest = (isEligible: (a: Profile, b: Profile) => boolean): void => {
    const eligible = [...free.old].flatMap((a) =>
      [...free.new]
        .filter((b) => isAlike(a, b) && isEligible(a, b))
        .map((b) => ({ old: a, new: b, score: likeness(a, b) })),
    );
    for (const pair of eligible.sort((a, b) => b.score - a.score)) {
      if (free.old.has(pair.old) && free.new.has(pair.new)) join(pair);
    }
  };

  joinBy(({ guard }) => guard);
  joinBy(({ ref }) => ref);
  // A branch that is still there as it was has not been split up.
  const isIntact = (pair: Both<Profile>): boolean =>
    pair.old.variant.guard.must !== ANY_TYPE && !pair.old.variant.condition;
  const intact = new Set(couples.filter(isIntact).flatMap((pair) => [pair.old, pair.new]));
  joinBest((a, b) => !tagsClash(a, b) && (!areNamed(a, b) || likeness(a, b) >= RENAMED_LIKENESS));
  // What remains with the same fields on both sides had its tag changed.
  joinBest(differOnlyInTags);
  for (const version of VERSIONS) {
    for (const guest of [...free[version]]) {
      const hosts = profiles[other(version)].filter((host) => guest.variant.condition || !intact.has(host));
      const host = bestHost(guest, hosts);
      if (host) join(both((side) => (side === version ? guest : host)));
    }
  }
  return { couples, single: both((version) => [...free[version]].map(({ variant }) => variant)) };
}

function isAlike(a: Profile, b: Profile): boolean {
  return (a.types & b.types) !== 0 && a.variant.condition === b.variant.condition;
}

/** The variant of the other version that `guest` is a piece of, or a condition on. */
function bestHost(guest: Profile, candidates: Profile[]): Profile | undefined {
  const { condition, required } = guest.variant;
  const hosts = candidates.filter(
    (host) =>
      host.types & guest.types &&
      !host.variant.condition &&
      !areNamed(guest, host) &&
      !tagsClash(guest, host) &&
      (condition || [...host.variant.required.keys()].every((name) => required.has(name))),
  );
  return hosts.map((host) => ({ host, score: likeness(guest, host) })).sort((a, b) => b.score - a.score)[0]?.host;
}

function tagsClash(a: Profile, b: Profile): boolean {
  for (const [name, values] of a.tags) {
    if (b.tags.get(name)?.every((value) => !values.includes(value))) return true;
  }
  return false;
}

function areNamed(a: Profile, b: Profile): boolean {
  return a.variant.ref !== undefined && b.variant.ref !== undefined;
}

/** Inline branches need only have the same names. Definitions that are named differently must agree on more. */
function differOnlyInTags(a: Profile, b: Profile): boolean {
  const agrees = ([name, value]: [string, Formula]): boolean =>
    b.fields.has(name) && (!areNamed(a, b) || a.tags.has(name) || b.fields.get(name) === value);
  return a.fields.size === b.fields.size && [...a.fields].every(agrees);
}

function likeness(a: Profile, b: Profile): number {
  let shared = 0;
  for (const feature of a.features) if (b.features.has(feature)) shared++;
  return shared / (a.features.size + b.features.size - shared || 1);
}
