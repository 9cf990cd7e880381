import { CORE_META_KEYS, hasVendorPrefix } from "../../core/meta.js";
import {
  CORE_METHODS,
  FORMER_CORE_METHODS,
  FORMER_CORE_RESULT_TYPE,
  namespaceOf,
  OFFICIAL_NAMESPACES,
} from "../../core/methods.js";
import { groupBy } from "../../model/collections.js";
import { prefixOf } from "../../model/identifier.js";
import { type Evidence, type Fact, factsOf, type MetaFact, type MethodFact, type Seen } from "../facts.js";
import { subjectOf, wordsOf } from "../prose/scope.js";
import { isWrittenOut, type Ranked } from "./precedence.js";

/** Whether a name is the extension's own. A doubtful one is not, but is listed as unread. */
export type Verdict = "own" | "doubtful" | "foreign";

/** The extension and the others that its documents speak of. */
interface Owners {
  id: string;
  subject: string;
  otherIds: Set<string>;
  otherSubjects: Set<string>;
}

type Weighed = Seen & { evidence?: Evidence | undefined };

const CORE_STEMS = new Set([...CORE_METHODS].map(stemOf));
const FORMER_CORE_NAMESPACES = new Set([...FORMER_CORE_METHODS].map(subjectOfMethod));
const CORE_NAMESPACES = new Set([...[...CORE_METHODS].map(subjectOfMethod), ...FORMER_CORE_NAMESPACES]);

export function methodVerdicts(facts: Fact[]): Map<string, Verdict> {
  const owners = ownersIn(facts);
  const keys = new Set(factsOf(facts, "meta").flatMap((fact) => (fact.evidence === "named" ? [] : fact.key)));
  const groups = [...groupBy(factsOf(facts, "method"), ({ name }) => name)];
  const isEligible = (name: string, group: MethodFact[]): boolean => {
    const subject = subjectOfMethod(name);
    if (CORE_STEMS.has(stemOf(name))) return false;
    const isSomethingElse =
      name === owners.id || owners.otherIds.has(name) || keys.has(name) || CORE_META_KEYS.has(name);
    if (isSomethingElse && !has(group, "shown")) return false;
    if (FORMER_CORE_METHODS.has(name)) return subject === owners.subject && isDefined(group);
    // All that left the core is known, so any other method in that namespace is new.
    const isOthers = owners.otherSubjects.has(subject) && !FORMER_CORE_NAMESPACES.has(subject);
    return subject === owners.subject || !isOthers || has(group, "introduced");
  };
  const defined = groups.flatMap(([name, group]) => (isEligible(name, group) && isDefined(group) ? name : []));
  const namespaces = new Set([
    owners.subject,
    ...defined.map(subjectOfMethod).filter((it) => !CORE_NAMESPACES.has(it)),
  ]);
  const stems = new Set(defined.map(stemOf));
  const usedIn = groupBy(
    groups.flatMap(([name, group]) => (has(group, "used") ? name : [])),
    subjectOfMethod,
  );

  const verdictOn = (name: string, group: MethodFact[]): Verdict => {
    if (group.some(isBeyondDoubt)) return "own";
    if (!isEligible(name, group)) return "foreign";
    const subject = subjectOfMethod(name);
    const isOfficial = OFFICIAL_NAMESPACES.has(namespaceOf(name)) && subject !== owners.subject;
    if (isOfficial && !has(group, "introduced") && !(has(group, "stated") && has(group, "shown")))
      return isDefined(group) ? "doubtful" : "foreign";
    if (isDefined(group)) return "own";
    if (has(group, "retired")) return "foreign";
    // Running text alone is enough for a method in the extension's own namespace, unless it misspells another.
    const isAtHome =
      namespaces.has(subject) ||
      name.startsWith(`${owners.id}/`) ||
      (has(group, "used") && isVendorWord(namespaceOf(name), owners.id));
    if (isAtHome && has(group, "used") && !stems.has(stemOf(name))) return "own";
    const isAmongFellows = has(group, "used") && (usedIn.get(subject)?.length ?? 0) > 1;
    const isCalledOne = group.some(({ evidence, messageKind }) => evidence === "used" && messageKind !== undefined);
    return isAtHome || isAmongFellows || isCalledOne ? "doubtful" : "foreign";
  };
  return new Map(groups.map(([name, group]) => [name, verdictOn(name, group)]));
}

export function keyVerdicts(facts: Fact[]): Map<string, Verdict> {
  const owners = ownersIn(facts);
  const groups = groupBy(factsOf(facts, "meta"), ({ key }) => key);
  return new Map([...groups].map(([key, group]) => [key, verdictOnKey(key, group, owners)]));
}

function verdictOnKey(key: string, group: MetaFact[], { id, subject, otherIds, otherSubjects }: Owners): Verdict {
  if (group.some(isWrittenOut)) return "own";
  if (CORE_META_KEYS.has(key)) return "foreign";
  if (group.some(isBeyondDoubt)) return "own";
  const isPrefixed = hasVendorPrefix(key);
  const keySubject = isPrefixed ? subjectOf(key) : subjectOfMethod(key);
  const isStated = has(group, "stated");
  if (
    keySubject !== subject &&
    (otherIds.has(key) || (!isPrefixed && (otherSubjects.has(keySubject) || OFFICIAL_NAMESPACES.has(namespaceOf(key)))))
  )
    return "foreign";

  const isShown = has(group, "shown");
  if (isPrefixed && isSameVendor(key, id)) {
    // The identifier itself stands beside `_meta` wherever a request's capabilities are spoken of.
    if (isStated || isShown || (has(group, "used") && key !== id)) return "own";
    return key === id ? "foreign" : "doubtful";
  }
  // Examples have keys that only illustrate, so the text must speak of one that isn't under the extension's prefix.
  const isSpokenOf = group.some(({ evidence }) => evidence !== "shown");
  return isStated || (isShown && (isSpokenOf || isNamedAfter(key, id))) ? "own" : "doubtful";
}

/** Many specs return the result type that left the core, and only the one named for it defines it. */
export function isOwnResultType(resultType: string, facts: Fact[]): boolean {
  return resultType !== FORMER_CORE_RESULT_TYPE || ownersIn(facts).subject === resultType;
}

/** The author wrote it out, or a source or schema file of the extension declares it. */
export function isBeyondDoubt(fact: Seen): boolean {
  return isWrittenOut(fact) || (fact.account ?? "documents") !== "documents";
}

function ownersIn(facts: Fact[]): Owners {
  const owners = factsOf(facts, "owner");
  const id = owners.find(({ isOwn }) => isOwn)?.name ?? "";
  const otherIds = new Set(owners.flatMap(({ name }) => (name === id ? [] : name)));
  return { id, subject: subjectOf(id), otherIds, otherSubjects: new Set([...otherIds].map(subjectOf)) };
}

function has(group: Weighed[], wanted: Evidence): boolean {
  return group.some(({ evidence = "stated" }) => evidence === wanted);
}

function isDefined(group: Weighed[]): boolean {
  return has(group, "introduced") || has(group, "stated") || has(group, "shown");
}

/** Whether a key's name is made of words of the identifier. */
function isNamedAfter(key: string, id: string): boolean {
  return wordsOf(key.replace(/^.*\//, "")).every((word) => wordsOf(id).includes(word));
}

function isVendorWord(namespace: string, id: string): boolean {
  return prefixOf(id).split(".").slice(1).includes(namespace);
}

function isSameVendor(key: string, id: string): boolean {
  const [a, b] = [`${prefixOf(key)}.`, `${prefixOf(id)}.`];
  return a.startsWith(b) || b.startsWith(a);
}

function subjectOfMethod(method: string): string {
  return wordsOf(namespaceOf(method)).join(" ");
}

/** The same for spellings that drift apart in prose, such as `x/size-change` and `x/notifications/size_changed`. */
function stemOf(method: string): string {
  return method
    .replace("notifications/", "")
    .replace(/[_-]/g, "")
    .replace(/(?<=change)d$|s(?=\/|$)/g, "")
    .toLowerCase();
}

/** A thing's place is where it is defined, and not where a sentence first uses it. */
export function passingLast<T extends Weighed>(facts: Ranked<T>): Ranked<T> {
  const isPassing = ({ evidence }: T): number =>
    Number(evidence === "used" || evidence === "named" || evidence === "introduced");
  return facts.toSorted((a, b) => isPassing(a) - isPassing(b)) as Ranked<T>;
}
