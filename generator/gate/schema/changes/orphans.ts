import { refName } from "../../../schema/refs.js";
import type { Formula } from "../../../solver/logic/formulas.js";
import { ANY_TYPE, ARRAY, OBJECT, type Scalar } from "../../../solver/logic/types.js";
import { formulaOf } from "./parts.js";
import type { Site } from "./sites.js";
import { valuesListed } from "./summary.js";
import type { Suspect } from "./suspect.js";
import { show, typesAt } from "./values.js";
import type { Variant } from "./variants.js";
import type { Version } from "./versions.js";

/** The variants that only `sender` has, as suspects without their words. One with a type of its own is a retype. */
export function orphanedVariants(site: Site, sender: Version): (Omit<Suspect, "message"> & { name: string })[] {
  const { f } = site;
  const types = typesAt(site);
  const shared = f.type(types.old & types.new & (OBJECT | ARRAY));
  const union = site.parts.new.find(({ schema }) => typeof schema === "object" && (schema.anyOf || schema.oneOf));
  return site.orphans[sender].map((variant) => ({
    ...describe(site, sender, variant),
    at: sender === "new" ? variant.pointer : (union?.pointer ?? site.at),
    cause: variant.pointer + site.retargeted,
    evidence: [{ sender, values: f.and([shared, variant.guard]) }],
  }));
}

function describe(site: Site, version: Version, variant: Variant): { name: string; dropped?: Scalar[] } {
  const { declared, required, ref } = variant;
  const fieldOf = ({ declared }: Variant, name: string): Formula =>
    formulaOf(site.t[version], declared.get(name) ?? []);
  for (const name of declared.keys()) {
    const tag = valuesListed(fieldOf(variant, name), ANY_TYPE);
    const sharesTag = (other: Variant): boolean => other !== variant && fieldOf(other, name) === fieldOf(variant, name);
    if (tag?.length === 1 && !site.variants[version].some(sharesTag))
      return { name: `the alternative whose ${name} is ${show(tag)}`, ...(version === "old" && { dropped: tag }) };
  }
  if (typeof ref === "string" && refName(ref)) return { name: `the alternative ${refName(ref)}` };
  return {
    name: required.size > 0 ? `the alternative that requires ${show([...required.keys()])}` : "one alternative",
  };
}
