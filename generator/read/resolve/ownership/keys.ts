import { CORE_META_KEYS, hasVendorPrefix } from "../../../core/meta.js";
import {
  CORE_METHODS,
  namespaceOf,
  OFFICIAL_EXTENSIONS,
  OFFICIAL_NAMESPACES,
  OFFICIAL_PREFIX,
} from "../../../core/methods.js";
import { groupBy } from "../../../model/collections.js";
import { prefixOf } from "../../../model/identifier.js";
import { type Fact, factsOf, type MetaFact } from "../../facts.js";
import { subjectOf, wordsOf } from "../../prose/names.js";
import { isWrittenOut } from "../precedence.js";
import { has, isBeyondDoubt, type Verdict } from "./evidence.js";
import { type Owners, subjectOfName } from "./owners.js";

/** Whose each `_meta` key is. */
export function keyVerdicts(facts: Fact[], owners: Owners): Map<string, Verdict> {
  const groups = groupBy(
    factsOf(facts, "meta").filter(({ alsoOn }) => !alsoOn),
    ({ key }) => key,
  );
  return new Map([...groups].map(([key, group]) => [key, verdictOn(key, group, owners)]));
}

function verdictOn(key: string, group: MetaFact[], owners: Owners): Verdict {
  if (group.some(isWrittenOut)) return "own";
  if (CORE_META_KEYS.has(key) || CORE_METHODS.has(key)) return "foreign";
  if (group.some(isBeyondDoubt)) return "own";
  if (isOfAnother(key, owners)) return "foreign";
  if (has(group, "stated")) return "own";

  // The identifier itself stands beside `_meta` wherever a request's capabilities are spoken of.
  if (key === owners.id) return has(group, "shown") ? "own" : "foreign";
  if (hasVendorPrefix(key) && haveSameVendor(key, owners.id)) return has(group, "shown", "used") ? "own" : "doubtful";
  // Examples also have keys that only illustrate.
  const isMeant = has(group, "used", "named") || isNamedAfter(key, owners.id);
  return has(group, "shown") && isMeant ? "own" : "doubtful";
}

function isOfAnother(key: string, { id, subject, otherIds, otherSubjects }: Owners): boolean {
  if (hasVendorPrefix(key)) return subjectOf(key) !== subject && (otherIds.has(key) || OFFICIAL_EXTENSIONS.has(key));
  // A vendor's extension may be named like an official one that it builds on.
  if (OFFICIAL_NAMESPACES.has(key)) return prefixOf(id) !== OFFICIAL_PREFIX || subjectOfName(key) !== subject;
  const own = subjectOfName(key);
  return own !== subject && (otherSubjects.has(own) || OFFICIAL_NAMESPACES.has(namespaceOf(key)));
}

/** `com.example.books/` is under `com.example/`. */
function haveSameVendor(key: string, id: string): boolean {
  const [a, b] = [`${prefixOf(key)}.`, `${prefixOf(id)}.`];
  return a.startsWith(b) || b.startsWith(a);
}

/** Whether a key's name is made of words of the identifier. */
function isNamedAfter(key: string, id: string): boolean {
  const words = wordsOf(id);
  return wordsOf(key.replace(/^.*\//, "")).every((word) => words.includes(word));
}
