import type { Formula } from "../../../solver/logic/formulas.js";
import { ARRAY, OBJECT, SCALAR } from "../../../solver/logic/types.js";
import type { Match } from "./pairing.js";
import { keywordsOf, valuesOf } from "./parts.js";
import type { Site } from "./sites.js";
import type { Suspect } from "./suspect.js";
import { type Edit, edited, listedTypes, nameOf, subjectOf, typesAt } from "./values.js";
import { both, other, type Version } from "./versions.js";

const ANY_VALUE = ["enum", "const", "not"];
const OF_SCALARS = [
  ...ANY_VALUE,
  ...["minimum", "exclusiveMinimum", "maximum", "exclusiveMaximum", "multipleOf", "minLength", "maxLength", "pattern"],
];
/** What constrains an object or array as a whole, rather than one of its members. */
const OF_STRUCTURES = [
  ...ANY_VALUE,
  ...["minItems", "maxItems", "uniqueItems", "minProperties", "maxProperties", "propertyNames", "dependentRequired"],
];
const OF_CONTAINS = ["contains", "minContains", "maxContains"];

/** The constraints at a site that `sender` has looser than the other version, other than types, lists and fields. */
export function looserConstraints(site: Site, sender: Version): Suspect[] {
  const { f, formula } = site;
  const types = typesAt(site);
  if (formula.old === formula.new || !types[sender]) return [];
  if (!types[other(sender)]) {
    const cause = JSON.stringify([site.parts.old[0]?.pointer, site.parts.new[0]?.pointer]);
    return [{ at: site.at, cause, ...forbidding(site, sender), evidence: [{ sender, values: f.true }] }];
  }
  const scalars = f.type(types.old & types.new & SCALAR & ~listedTypes(site));
  const found = [
    { ...edited(site, OF_SCALARS), values: scalars },
    ...site.matches.map((m) => inMatch(site, m, sender)),
  ];
  return found
    .filter(({ values }) => values !== f.false)
    .map(({ at, cause, details, values }) => ({
      at,
      cause,
      message: loosenessMessage(subjectOf(site), sender, details.join("; ")),
      evidence: [{ sender, values }],
    }));
}

export function loosenessMessage(subject: string, sender: Version, detail: string): string {
  return `${subject} accepts ${sender === "old" ? "less" : "more"} than before${detail ? ` (${detail})` : ""}.`;
}

function inMatch(site: Site, { variant, scope }: Match, sender: Version): Edit & { values: Formula } {
  const { f, t } = site;
  const parts = both((version) => variant[version].parts);
  // Where both versions have one `contains`, its schema is a site of its own, and only the counts are compared here.
  const counts = both((version) =>
    [...valuesOf(parts[version], "minContains"), "", ...valuesOf(parts[version], "maxContains")].join(),
  );
  const hasOne = both((version) => valuesOf(parts[version], "contains").length === 1);
  const keywords =
    hasOne.old && hasOne.new && counts.old === counts.new ? OF_STRUCTURES : [...OF_STRUCTURES, ...OF_CONTAINS];
  const own = both((version) => f.and(parts[version].map((part) => t[version].ofKeywords(keywordsOf(part), keywords))));
  const types = typesAt(site);
  const shared = f.type(types.old & types.new & (OBJECT | ARRAY));
  const values = own.old === own.new ? f.false : f.and([shared, scope[sender], own[other(sender)].not]);
  return { ...edited(site, keywords, parts), values };
}

/** The words for a place where one version allows nothing at all. */
function forbidding(site: Site, sender: Version): Pick<Suspect, "message"> {
  const verb = sender === "old" ? "no longer allows" : "now allows";
  const { from } = site;
  if (from?.step.key !== "*" || from.step.kind === "field") return { message: `The schema ${verb} ${nameOf(site)}.` };
  const members = from.step.kind === "key" ? "some fields that it doesn't declare" : "further items";
  return { message: `${subjectOf(from.parent)} ${verb} ${members}.` };
}
