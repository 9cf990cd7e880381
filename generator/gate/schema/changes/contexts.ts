import type { Formula } from "../../../solver/logic/formulas.js";
import { listAt } from "../../../solver/logic/maps.js";
import { conjuncts } from "../../../solver/logic/unions.js";
import type { Site } from "./sites.js";
import { other, type Version } from "./versions.js";

// What a witness has to be at a site that it passes through.

/** Objects with fewer constraints than this are taken whole. */
const WIDE = 64;

interface Split {
  /** What each optional field must be if it is present. */
  optional: Map<string, Formula[]>;
  rest: Formula[];
}

const SPLITS = new WeakMap<Site, Partial<Record<Version, Split>>>();

/** The values of a site that `sender` accepts and the other version refuses. */
export function differing({ f, formula }: Site, sender: Version): Formula {
  return f.and([formula[sender], formula[other(sender)].not]);
}

/**
 * Like {@link differing}, for evidence in one field. Of a wide object it leaves out the other optional fields, so that
 * a break costs the same however many fields stand beside it. That can allow too much, never too little.
 */
export function aroundField(site: Site, sender: Version, name?: string): Formula {
  const { f, formula } = site;
  const width = Math.max(conjuncts(formula.old).length, conjuncts(formula.new).length);
  if (name === undefined || !isPlain(site) || width < WIDE) return differing(site, sender);
  const splits = SPLITS.get(site) ?? {};
  splits[sender] ??= split(site, sender);
  SPLITS.set(site, splits);
  return f.and([...splits[sender].rest, ...(splits[sender].optional.get(name) ?? [])]);
}

/** With no union or condition at the site, a value whose field is refused is itself refused. */
export function isPlain({ variants }: Site): boolean {
  return variants.old.length === 1 && variants.new.length === 1;
}

function split({ formula, variants }: Site, version: Version): Split {
  const result: Split = { optional: new Map(), rest: [] };
  for (const conjunct of conjuncts(formula[version])) {
    const { kind, atom } = conjunct;
    const isOptional = kind === "no" && atom?.kind === "field" && !variants[version][0]?.required.has(atom.name);
    (isOptional ? listAt(result.optional, atom.name) : result.rest).push(conjunct);
  }
  return result;
}
