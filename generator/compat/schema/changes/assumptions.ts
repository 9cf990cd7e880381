import { components } from "../logic/components.js";
import type { Formula } from "../logic/formulas.js";
import { listAt } from "../logic/maps.js";
import type { Field } from "./fields.js";
import { fieldParts, formulaOf } from "./parts.js";
import type { Edge, Site } from "./sites.js";
import { other, type Version } from "./versions.js";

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
  const here = (site: Site): Formula[] => {
    const { f, t } = site;
    const added = site.fields.filter((field) => wasUnclaimed(field, site) && !exempt.has(field.name));
    if (sender === "new") {
      return added.map(({ name, value, match }) => f.implies(match.scope.old, f.field(name, value.new.not).not));
    }
    return [...new Set(added.map(({ name }) => name))].map((name) => {
      const claimants = site.variants.old.filter(
        ({ declared, required, parts }) =>
          declared.has(name) || required.has(name) || formulaOf(t.old, fieldParts(t.old, parts, name)) !== f.true,
      );
      return f.implies(f.field(name), f.or(claimants.map(({ guard }) => guard)));
    });
  };
  return everywhere(sites, here, "old", (_, formula) => formula);
}

/** That a value shows none of the differences that have been reported. */
export function unreported(sites: Site[], sender: Version, reported: Map<Site, Formula[]>): Assumption {
  const here = (site: Site): Formula[] => listAt(reported, site).map((difference) => difference.not);
  // A root answers for its own differences, wherever else it is used.
  const below = ({ child }: Edge, formula: Formula): Formula =>
    child.from ? formula : child.f.implies(child.formula[sender], child.formula[other(sender)]);
  return everywhere(sites, here, sender, below);
}

function everywhere(
  sites: Site[],
  here: (site: Site) => Formula[],
  scoped: Version,
  below: (edge: Edge, formula: Formula) => Formula,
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
