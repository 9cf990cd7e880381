import { ANY_TYPE, ARRAY, OBJECT } from "../logic/types.js";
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
    name: describe(site, sender, variant),
    at: sender === "new" ? variant.pointer : (union?.pointer ?? site.at),
    cause: variant.pointer + site.retargeted,
    evidence: [{ sender, values: f.and([shared, variant.guard]) }],
  }));
}

function describe(site: Site, version: Version, { declared, required }: Variant): string {
  for (const [name, parts] of declared) {
    const tag = valuesListed(formulaOf(site.t[version], parts), ANY_TYPE);
    const isShared = site.variants[version].every(
      (other) => other.declared.get(name)?.at(-1)?.pointer === parts.at(-1)?.pointer,
    );
    if (tag?.length === 1 && !isShared) return `the alternative whose ${name} is ${show(tag)}`;
  }
  return required.size > 0 ? `the alternative that requires ${show([...required.keys()])}` : "one alternative";
}
