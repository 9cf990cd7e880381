import type { Json } from "../../../model/json.js";
import { childPointer } from "../../../schema/pointer.js";
import { refName } from "../../../schema/refs.js";
import {
  ANY_TYPE,
  INTEGER,
  NUMBER,
  SCALAR,
  type Scalar,
  STRING,
  TYPE_NAMES,
  TYPES,
} from "../../../solver/logic/types.js";
import { keywordsOf, type Part, valuesOf } from "./parts.js";
import { allParts, type Path, type Site } from "./sites.js";
import { typesOf, valuesListed } from "./summary.js";
import type { Suspect } from "./suspect.js";
import { type Both, both, other, type Version } from "./versions.js";

// What the rules about a site's own value have in common.

const MAX_SHOWN = 5;

export function typesAt(site: Site): Both<number> {
  return both((version) => typesOf(site.formula[version]));
}

/** The types whose values both versions list with `enum` or `const`, provided they list some of the same type. */
export function listedTypes(site: Site): number {
  const { formula } = site;
  const isListed = (type: number): boolean => !!(valuesListed(formula.old, type) && valuesListed(formula.new, type));
  const listed = TYPES.filter((type) => type & SCALAR && isListed(type)).reduce((all, type) => all | type, 0);
  const types = typesAt(site);
  return listed & types.old & types.new ? listed : 0;
}

export function listedValuesAt(site: Site): Both<Scalar[]> {
  const types = listedTypes(site);
  return both((version) => valuesListed(site.formula[version], types) ?? []);
}

/** The strings that the new version lists, if the old one took any. */
export function newlyListedStrings({ formula }: Site): string[] | undefined {
  return valuesListed(formula.old, STRING) ? undefined : valuesListed(formula.new, STRING)?.map(String);
}

/** A single listed value became another. */
export function isConstantChange({ old, new: now }: Both<Scalar[]>): boolean {
  return old.length === 1 && now.length === 1 && old[0] !== now[0];
}

/** The listed values that only `sender` has, as a suspect without its words. */
export function ownValues(site: Site, sender: Version): (Omit<Suspect, "message"> & { values: Scalar[] })[] {
  if (site.formula.old === site.formula.new) return [];
  const listed = listedValuesAt(site);
  const others = new Set(listed[other(sender)]);
  const values = listed[sender].filter((value) => !others.has(value));
  if (values.length === 0 || isConstantChange(listed)) return [];
  return [{ ...edited(site, ["enum", "const"]), evidence: [{ sender, values: site.f.among(values) }], values }];
}

/** As many listed values came as went, which is one edit. */
export function isRelabelled(site: Site): boolean {
  const [[gone], [come]] = [ownValues(site, "old"), ownValues(site, "new")];
  return gone !== undefined && gone.values.length === come?.values.length;
}

export interface Edit extends Pick<Suspect, "at" | "cause"> {
  /** Such as `maximum: 10 → 5`. */
  details: string[];
}

/** Where the site's subschemas differ in some keywords, and how. */
export function edited(site: Site, keywords: readonly string[], parts: Both<Part[]> = allParts(site)): Edit {
  const changed: Both<string[]> = { old: [], new: [] };
  const details: string[] = [];
  for (const keyword of keywords) {
    const texts = both((version) => new Set(valuesOf(parts[version], keyword).map(textOf)));
    const own = both((version) =>
      parts[version].filter((part) => {
        const value = keywordsOf(part)[keyword];
        return value !== undefined && !texts[other(version)].has(textOf(value));
      }),
    );
    if (own.old.length + own.new.length === 0) continue;
    const shown = both((version) => show(valuesOf(own[version], keyword)) || "none");
    details.push(`${keyword}: ${shown.old} → ${shown.new}`);
    both((version) => changed[version].push(...own[version].map(({ pointer }) => childPointer(pointer, keyword))));
  }
  const place = details.length > 0 ? [changed, site.retargeted] : [site.root.subject, site.pointer];
  return { at: changed.new[0] ?? site.at, cause: JSON.stringify(place), details };
}

/** The same text for equal values, whatever the order of their keys. */
export function textOf(value: Json): string {
  const sorted = (_: string, member: Json): Json =>
    member && typeof member === "object" && !Array.isArray(member)
      ? Object.fromEntries(Object.entries(member).sort(([a], [b]) => (a < b ? -1 : 1)))
      : member;
  return JSON.stringify(value, sorted);
}

export function show(values: readonly Json[]): string {
  const clip = (text: string): string => (text.length > 80 ? `${[...text].slice(0, 77).join("")}...` : text);
  const shown = values.slice(0, MAX_SHOWN).map((value) => clip(JSON.stringify(value)));
  return shown.join(", ") + (values.length > MAX_SHOWN ? ` and ${values.length - MAX_SHOWN} more` : "");
}

export function showTypes(types: number): string {
  if (types === ANY_TYPE) return "any type";
  const numeric = (types & NUMBER) === INTEGER ? "integer" : "number";
  const names = [...TYPE_NAMES].filter(([name, mask]) => types & mask && (!(mask & NUMBER) || name === numeric));
  return names.map(([name]) => name).join(" or ");
}

/** The name of a place within a sentence. */
export function nameOf(path: Path | Site): string {
  return path.label || (typeNameOf(path) ?? "the top-level value");
}

/** The name of a place at the start of a sentence. */
export function subjectOf(path: Path | Site): string {
  return path.label || (typeNameOf(path) ?? "The top-level value");
}

function typeNameOf(path: Path | Site): string | undefined {
  return "root" in path ? refName(path.root.ref.old) : undefined;
}
