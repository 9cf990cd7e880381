import { hasAnywhere, isCertain } from "./certainty.js";
import { valuesOf } from "./parts.js";
import { allParts, type Site } from "./sites.js";
import type { Suspect } from "./suspect.js";
import { edited, show, textOf, typesAt } from "./values.js";
import { type Both, both, other, VERSIONS, type Version } from "./versions.js";

/** A change to an annotation at a site, as a suspect without its words. One that comes with a new type is part of that. */
export function changedAnnotation(site: Site, keyword: string): (Omit<Suspect, "message"> & { shown: Both<string> })[] {
  const values = both((version) => {
    // Beside a `$ref`, an annotation overrides the definition's. Failing both, each branch of a union may have one.
    const nearest = valuesOf(site.parts[version], keyword).slice(0, 1);
    const found = nearest.length > 0 ? nearest : valuesOf(allParts(site)[version], keyword);
    return new Map(found.map((value) => [textOf(value), value]));
  });
  const isSame = values.old.size === values.new.size && [...values.old.keys()].every((text) => values.new.has(text));
  const types = typesAt(site);
  if (isSame || !(types.old & types.new)) return [];
  const mayHaveMoved = (version: Version): boolean =>
    values[version].size === 0 &&
    [...values[other(version)].keys()].every((text) => hasAnywhere(site.t[version], keyword, text));
  if (!isCertain(site) && VERSIONS.some(mayHaveMoved)) return [];
  const shown = both((version) => show([...values[version].values()]) || "none");
  const isUnsaid = values.old.size === 0 || values.new.size === 0;
  return [{ ...edited(site, [keyword]), shown, evidence: [], selfEvident: true, isUnsaid }];
}
