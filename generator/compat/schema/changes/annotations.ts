import { ANNOTATIONS } from "../../../schema/dialect.js";
import { keywordsOf, valuesOf } from "./parts.js";
import { allParts, type Site } from "./sites.js";
import type { Suspect } from "./suspect.js";
import { edited, show, textOf, typesAt } from "./values.js";
import { type Both, both } from "./versions.js";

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
  const shown = both((version) => show([...values[version].values()]) || "none");
  return [{ ...edited(site, [keyword]), shown, evidence: [], selfEvident: true }];
}

/** The types that a site names without defining them. Each stands as a title and nothing else. */
export function opaqueNames(site: Site): Both<string[]> {
  return both((version) => {
    const bare = allParts(site)[version].filter((part) =>
      Object.keys(keywordsOf(part)).every((key) => ANNOTATIONS.has(key)),
    );
    return valuesOf(bare, "title").map(String);
  });
}
