import { getOwn } from "../../../model/json.js";
import { childPointer } from "../../../schema/pointer.js";
import { definitionsOf, refName } from "../../../schema/refs.js";
import { type Formula, type Formulas, unfold } from "../../../solver/logic/formulas.js";
import { cached } from "../../../solver/logic/maps.js";
import type { Translation } from "../../../solver/logic/translate.js";
import { Undecided } from "../../../solver/search/budget.js";
import type { Solver } from "../../../solver/search/solver.js";
import { type Field, fieldsOf } from "./fields.js";
import { type Match, type Pairing, pairVariants } from "./pairing.js";
import { flatten, formulaOf, identityOf, keywordsOf, type Part, partAt, valuesOf } from "./parts.js";
import { type Step, stepsOf } from "./steps.js";
import { partsOf, type Variant, variantsOf } from "./variants.js";
import { type Both, both, other, VERSIONS } from "./versions.js";

const MAX_SITES = 500_000;

/** Two schemas to compare: the roots of both versions, or one of their named types. */
export interface Root {
  ref: Both<string>;
  subject?: string;
}

/** A path in a value: as a pointer for waivers, and as a label for people. */
export interface Path {
  pointer: string;
  label: string;
}

/**
 * A place in a value, with what each version says about it. Places that share their subschemas, through a common
 * definition or recursion, are one site, which goes by the shortest path to it.
 */
export interface Site extends Path, Pairing {
  root: Root;
  /** The edge on which it was first reached. */
  from: Edge | undefined;
  t: Both<Translation>;
  f: Formulas;
  /** The parts that always apply. */
  parts: Both<Part[]>;
  formula: Both<Formula>;
  /** The nearest subschema of the new version. */
  at: string;
  /** Tells apart the places whose reference was pointed at another definition: each of those is an edit of its own. */
  retargeted: string;
  variants: Both<Variant[]>;

  fields: Field[];
  edges: Edge[];
}

export interface Edge {
  parent: Site;
  match: Match;
  step: Step;
  child: Site;
}

/** Walks both versions side by side, breadth first. The first sites are those of the roots, in their order. */
export function sitesOf(t: Both<Translation>, solver: Solver, roots: Root[]): Site[] {
  const sites = new Map<string, Site>();
  const siteFor = (written: Both<Part[]>, root: Root, path: Path, parent?: Site): Site => {
    const parts = both((version) => flatten(t[version], written[version]));
    const retargeted = parent ? retargeting(t, parts, parent) : "";
    return cached(sites, identityOf(parts.old) + identityOf(parts.new) + retargeted, () => {
      const formula = both((version) => unfold(formulaOf(t[version], written[version])));
      const variants = both((version) => variantsOf(t[version], parts[version]));
      const at = parts.new[0]?.pointer ?? parent?.at ?? "";
      const basics = { root, ...path, from: undefined, t, f: solver.formulas, parts, formula, at, retargeted };
      return { ...basics, variants, ...pairVariants(t, formula, variants), fields: [], edges: [] };
    });
  };
  for (const root of roots) {
    siteFor(
      both((version) => [partAt(t[version], root.ref[version])]),
      root,
      { pointer: "", label: "" },
    );
  }
  // The map grows while it is read.
  for (const parent of sites.values()) {
    if (sites.size > MAX_SITES) throw new Undecided("the schemas combine their definitions in too many ways");
    for (const match of parent.matches) {
      const fields = fieldsOf(t, match);
      for (const field of fields) parent.fields.push(field);
      for (const step of stepsOf(t, solver, match, fields)) {
        const count = sites.size;
        const edge = { parent, match, step, child: siteFor(step.parts, parent.root, pathTo(parent, step), parent) };
        if (sites.size > count) edge.child.from = edge;
        parent.edges.push(edge);
      }
    }
  }
  return [...sites.values()];
}

export function pathTo({ pointer, label }: Path, { key, kind }: Pick<Step, "key" | "kind">): Path {
  const segment = kind === "item" ? `[${key === "*" ? "" : key}]` : `${label ? "." : ""}${key || '""'}`;
  return { pointer: childPointer(pointer, key), label: label + segment };
}

/** Every part of a site, in whichever variant. */
export function allParts(site: Site): Both<Part[]> {
  return both((version) => partsOf(site.variants[version]));
}

function retargeting(t: Both<Translation>, parts: Both<Part[]>, parent: Site): string {
  const refs = both((version) => valuesOf(parts[version], "$ref").map(String));
  if (refs.old.length === 0 || refs.new.length === 0) return parent.retargeted;
  const leftForAnother = VERSIONS.some((version) =>
    refs[version].some(
      (ref) =>
        !refs[other(version)].includes(ref) &&
        getOwn(definitionsOf(t[other(version)].root), refName(ref) ?? "") !== undefined,
    ),
  );
  const sharesNone = !refs.old.some((ref) => refs.new.includes(ref));
  return leftForAnother && sharesNone ? (parts.new.find((part) => keywordsOf(part).$ref)?.pointer ?? "") : "";
}
