import { components } from "../../../solver/logic/components.js";
import type { Formula } from "../../../solver/logic/formulas.js";

import { atLeastOne, exactlyOne } from "../../../solver/logic/unions.js";
import type { Field } from "./fields.js";
import { fieldParts, formulaOf, valuesOf } from "./parts.js";
import { allParts, type Edge, type Site } from "./sites.js";
import { type Both, other, type Version } from "./versions.js";

/** For each site, a formula about its value and all that the value contains. */
export type Assumption = ReadonlyMap<Site, Formula>;

/** Whether the old version let any value through under this name without giving it a meaning. */
export function wasUnclaimed({ fate, value }: Field, site: Site): boolean {
  return (fate === "added" || fate === "successor") && value.old === site.f.true;
}

/**
 * What a compliant peer does with a field that the new version adds to an open object: an old peer never sends it,
 * and a new one sends it as declared. Nothing is assumed about the names in `exempt`.
 */
export function compliance(sites: Site[], sender: Version, exempt: ReadonlySet<string>): Assumption {
  const added = (site: Site): Field[] =>
    site.fields.filter(
      (field) =>
        wasUnclaimed(field, site) && field.match.variant.new.declared.has(field.name) && !exempt.has(field.name),
    );
  if (sender === "old") {
    return everywhere(sites, "old", (site) =>
      [...new Set(added(site).map(({ name }) => name))].map((name) => unsent(site, name)),
    );
  }
  // Declaring a field lets a new value in only where a wrong one in that field ends an overlap in a `oneOf`.
  const asDeclared = everywhere(sites, "old", (site) =>
    added(site).map(({ name, value, match }) => site.f.implies(match.scope.old, site.f.field(name, value.new.not).not)),
  );
  return everywhere(sites, "new", (site) => [whereOverlapping(site, "old", asDeclared)]);
}

/** That the field is absent, except in the old variants that give it a meaning. */
function unsent({ f, t, variants }: Site, name: string): Formula {
  const claimants = variants.old.filter(
    ({ declared, required, parts }) =>
      declared.has(name) || required.has(name) || formulaOf(t.old, fieldParts(t.old, parts, name)) !== f.true,
  );
  return f.implies(f.field(name), f.or(claimants.map(({ guard }) => guard)));
}

/** The values that match several branches of a `oneOf`. */
export function overlap(site: Site, version: Version): Formula {
  const { f, t } = site;
  const unions = valuesOf(allParts(site)[version], "oneOf").map((branches) => t[version].each(branches));
  return f.or(unions.map((branches) => f.and([atLeastOne(f, branches), exactlyOne(f, branches).not])));
}

function whereOverlapping(site: Site, version: Version, assumption: Assumption): Formula {
  const formula = assumption.get(site) ?? site.f.true;
  return formula === site.f.true ? formula : site.f.implies(overlap(site, version), formula);
}

/** That a value shows none of the differences that have been reported, which are given by their sender. */
export function unreported(sites: Site[], sender: Version, reported: Both<Map<Site, Formula[]>>): Assumption {
  const reader = other(sender);
  const avoiding = (version: Version, site: Site): Formula[] =>
    (reported[version].get(site) ?? []).map(({ not }) => not);
  // Where the branches of a `oneOf` overlap, what narrows one of them widens the whole, and the reverse.
  const mirrored = everywhere(sites, reader, (site) => avoiding(reader, site));
  const here = (site: Site): Formula[] => [...avoiding(sender, site), whereOverlapping(site, reader, mirrored)];
  // A root answers for its own differences, wherever else it is used.
  const below = ({ child }: Edge, formula: Formula): Formula =>
    child.from ? formula : child.f.implies(child.formula[sender], child.formula[reader]);
  return everywhere(sites, sender, here, below);
}

/** Demands `here` of each site's value, and of its members down every edge whose `scoped` variant it is in. */
function everywhere(
  sites: Site[],
  scoped: Version,
  here: (site: Site) => Formula[],
  below: (edge: Edge, formula: Formula) => Formula = (_, formula) => formula,
): Assumption {
  const formulas = new Map<Site, Formula>();
  const combine = (site: Site): Formula => {
    const { f } = site;
    const inside = site.edges.flatMap((edge) => {
      const formula = below(edge, formulas.get(edge.child) ?? f.true);
      return formula === f.true ? [] : [f.implies(edge.match.scope[scoped], edge.step.some(formula.not).not)];
    });
    return f.and([...here(site), ...inside]);
  };
  for (const group of components(sites, ({ edges }) => edges.map(({ child }) => child))) {
    const firstTry = group.map((site) => [site, combine(site)] as const);
    const isCycle = group.length > 1 || group.some((site) => site.edges.some(({ child }) => child === site));
    if (!isCycle || firstTry.every(([site, formula]) => formula === site.f.true)) {
      for (const [site, formula] of firstTry) formulas.set(site, formula);
      continue;
    }
    const knots = group.map((site) => ({ site, ...site.f.placeholder() }));
    for (const { site, formula } of knots) formulas.set(site, formula);
    for (const { site, reference } of knots) reference.target = combine(site);
  }
  return formulas;
}
