import type { Finding, Rule } from "../../../model/finding.js";
import type { Formula } from "../../../solver/logic/formulas.js";
import type { Scalar } from "../../../solver/logic/types.js";
import { hasAnywhere, isCertain } from "./certainty.js";
import type { Field } from "./fields.js";
import { pathTo, type Site } from "./sites.js";
import { mentionedNames, type Variant } from "./variants.js";
import { other, type Version } from "./versions.js";

/** A rule that reads the side-by-side walk. It only raises suspicions; the solver decides which of them stand. */
export interface SchemaRule extends Rule {
  /** Two findings of it on one field name are the same edit, wherever they are. */
  isDistinctive?: boolean;
  inSite?(site: Site): Suspect[];
  /** Called for the fields that came, went or changed whether they are required. */
  inField?(field: Field, site: Site): Suspect | undefined;
}

/** A change that a rule believes it has seen at a site. */
export interface Suspect extends Pick<Finding, "types" | "limitedTo"> {
  message: string;
  hint?: string;
  /** Set when it is about a field of the site's value. */
  field?: string;
  /** The subschema of the new version to point at. */
  at: string;
  /** The edit behind it. Suspects of one rule with the same cause are one finding. */
  cause: string;
  /** Ways to show it, the most telling first. */
  evidence: Evidence[];
  /** The listed values, or the tag of an alternative, that only the old version has. */
  dropped?: Scalar[];
  /** A value to show in place of the proof, where that would be an odd one. The other version may accept it too. */
  illustration?: Evidence;
  /** It is reported even without a witness, since it needn't change which values are valid. */
  selfEvident?: boolean;
  /** One version merely doesn't state it. In prose, that is no change. */
  isUnsaid?: boolean;
}

/** Values of the site that `sender` may produce and that the other version should refuse. */
export interface Evidence {
  sender: Version;
  values: Formula;
}

/** The parts of a suspect that follow from the field it is about. */
export function aboutField(field: Field, site: Site): Pick<Suspect, "field" | "at" | "cause"> {
  const { name, pointer, match } = field;
  const holder = match.variant.new.parts.findLast(({ schema }) => typeof schema === "object" && schema.properties);
  const at = pointer.new ?? (holder ? `${holder.pointer}/properties` : site.at);
  return { field: name, at, cause: JSON.stringify([name, pointer.old, pointer.new, site.retargeted]) };
}

export function fieldLabel({ name }: Field, site: Site): string {
  return pathTo(site, { key: name, kind: "field" }).label;
}

/** `sender` gives the field a value that the other version refuses. */
export function refusedValue({ name, value, match }: Field, { f }: Site, sender: Version): Evidence[] {
  return [{ sender, values: f.and([match.scope[sender], f.field(name, value[other(sender)].not)]) }];
}

/** `sender` leaves out a field that the other version requires. */
export function omission({ name, required, match }: Field, { f }: Site, sender: Version): Evidence[] {
  return required[other(sender)] ? [{ sender, values: f.and([match.scope[sender], f.field(name).not]) }] : [];
}

/**
 * Whether `version` requires the field and not just in one of several alternatives that stand for the same variant,
 * as in `anyOf: [{required: ["a"]}, {required: ["b"]}]`, which requires neither.
 */
export function isFirmlyRequired({ name, required, match }: Field, version: Version): boolean {
  const hasOwnScope = match.scope[other(version)] !== match.variant[other(version)].guard;
  return !!required[version] && (hasOwnScope || match.rivals[version].every((rival) => rival.required.has(name)));
}

/** Like {@link aboutField}, for a change to the list of required names. */
export function aboutRequirement(field: Field, site: Site): Pick<Suspect, "field" | "at" | "cause"> {
  const { name, required } = field;
  const at = required.new ?? aboutField(field, site).at;
  return { field: name, at, cause: JSON.stringify([name, required.old, required.new, site.retargeted]) };
}

/** Whether only `version` declares the field, and the declaration has not just moved to another part of the schema. */
export function isDeclaredOnlyIn({ name }: Field, site: Site, version: Version): boolean {
  const absent = other(version);
  const t = site.t[absent];
  const knows = ({ declared, parts }: Variant): boolean => declared.has(name) || mentionedNames(t, parts).has(name);
  return (
    !hasAnywhere(t, "properties", name) || (isCertain(site) && !site.isRearranged && !site.variants[absent].some(knows))
  );
}

/** How to show that a field is gone. */
export function removal(field: Field, site: Site): Pick<Suspect, "evidence" | "selfEvident"> {
  const { f, variants } = site;
  // No value shows it if the field took anything, or if another branch of a union takes what it didn't.
  const isInUnion = variants.old.length > 1 && variants.old.length === variants.new.length;
  const mayNotShow = field.value.new === f.true && (field.value.old === f.true || isInUnion);
  return {
    evidence: [
      ...refusedValue(field, site, "old"),
      ...omission(field, site, "new"),
      ...refusedValue(field, site, "new"),
    ],
    selfEvident: mayNotShow && isDeclaredOnlyIn(field, site, "old"),
  };
}
