import { isCoreField } from "../../../core/field-names.js";
import { CORE_METHODS } from "../../../core/methods.js";
import { overlaps, spanAt } from "../../../model/place.js";
import type { Statement, Term } from "../../../model/requirement.js";
import { IMPLEMENTING } from "../../../read/words/wording.js";
import { OPTIONAL } from "../../../read/words/wording-samples.js";
import { placeKey } from "../findings/fold.js";
import type { Version } from "../versions/version.js";
import type { Versions } from "../versions/versions.js";
import { hasSense, isDemand, vocabularyOf } from "./terms.js";

/** How far after its keyword the verb of a requirement stands, as in "MUST also be included". */
const REACH_OF_VERB = 3;

/** A draft may share its source file with the published revision, which then has the draft's names but not its text. */
function isNew(name: string, { old, now }: Versions): boolean {
  const sharesSource = old.extension.edition !== now.extension.edition && old.extension.taken.length > 0;
  const isOnlyInSource = (): boolean => old.statementsNaming(name).length + old.fieldsCalled(name).length === 0;
  return now.has(name) && (!old.mentions(name) || (sharesSource && isOnlyInSource()));
}

/** The wire names in `terms` that the old version didn't have. */
export function newNamesIn(terms: Term[], versions: Versions): string[] {
  const { now } = versions;
  const names = terms.flatMap((term) => (term.isIllustrative ? [] : term.names));
  const isOfCore = (name: string): boolean =>
    (CORE_METHODS.has(name) || isCoreField(name)) &&
    now.fieldsCalled(name).length === 0 &&
    !now.statementsNaming(name).some((it) => offers(it, name));
  return names.filter((name) => isNew(name, versions) && !isOfCore(name));
}

/** Whether the new version leaves it to each implementation to use a name or not. */
export function isOptional(name: string, { now }: Versions): boolean {
  const definitions = now.definitionsOf(name);
  if (definitions.some(({ isRequired }) => isRequired !== undefined))
    return !definitions.some(({ isRequired }) => isRequired);
  if (now.extension.methods.some((method) => method.name === name && method.when !== null)) return true;
  return now.statementsNaming(name).some((it) => offers(it, name));
}

/** That a client MAY call a method doesn't free a server from having it. */
function mayBeLeftOut(method: string, { now }: Versions): boolean {
  const isOfHaving = ({ text }: Statement): boolean => IMPLEMENTING.areIn(text) || OPTIONAL.areIn(text);
  const isBehindSetting = now.extension.methods.some(({ name, when }) => name === method && when !== null);
  return isBehindSetting || now.statementsNaming(method).some((it) => offers(it, method) && isOfHaving(it));
}

/** "MAY send `a`", "an optional `a`" and "`a` is OPTIONAL" offer it. A MAY further on in the sentence doesn't. */
function offers({ terms }: Statement, name: string): boolean {
  const at = terms.findIndex(({ names }) => names.includes(name));
  if (terms[at]?.isOptional) return true;
  const isFree = (term: Term): boolean => term.sense === "frees" || (term.kind === "keyword" && !isDemand(term));
  const governing = terms.slice(0, at).findLast((it) => isFree(it) || isDemand(it));
  return governing ? isFree(governing) : terms.slice(at + 1, at + 1 + REACH_OF_VERB).some(isFree);
}

export function isMethod(name: string, { extension }: Version): boolean {
  return extension.methods.some((method) => method.name === name);
}

/** The new name that a requirement makes every implementation provide, as in "Servers MUST implement `a/b`". */
export function newlyDemanded(statement: Statement, versions: Versions): string | undefined {
  const { terms } = statement;
  const at = terms.findIndex(isDemand);
  const keyword = terms[at];
  const [subject, predicate] = [terms.slice(0, at), terms.slice(at + 1)];
  const verb = predicate.slice(0, REACH_OF_VERB);
  if (keyword?.key !== "MUST") return undefined;
  const names = newNamesIn(terms, versions);
  const isImplemented = verb.some(({ text }) => IMPLEMENTING.include(text));
  const isLeftOpen = (name: string): boolean =>
    isImplemented && isMethod(name, versions.now) ? mayBeLeftOut(name, versions) : isOptional(name, versions);
  if (names.some(isLeftOpen)) return undefined;
  // "If `a` is set, hosts MUST…" and "A server that sets `a` MUST…" bind only those who take the new name up.
  const isPassive = predicate.length === 0 || (verb[0]?.text === "be" && hasSense(verb, "provides"));
  const [inSubject] = newNamesIn(subject, versions);
  if (inSubject !== undefined) return isPassive && !hasSense(terms, "condition") ? inSubject : undefined;
  // A condition in a later clause limits only the keyword of that clause.
  const next = predicate.findIndex(({ kind }) => kind === "keyword");
  const clause = next < 0 ? predicate : predicate.slice(0, next);
  return unconditionalName(clause, versions) ?? unconditionalName(predicate, versions);
}

/** The first new name, unless a condition speaks of a new name. */
function unconditionalName(terms: Term[], versions: Versions): string | undefined {
  const condition = terms.findIndex(({ sense }) => sense === "condition" || sense === "restriction");
  const isConditional = condition >= 0 && newNamesIn(terms.slice(condition), versions).length > 0;
  return isConditional ? undefined : newNamesIn(terms, versions)[0];
}

/** How closely a new statement goes with a new optional feature: it speaks of one, or only stands in its section. */
export type Attachment = "of" | "near" | undefined;

/** `passages` are the runs of changed statements. */
export function attachments(passages: Statement[][], versions: Versions): (statement: Statement) => Attachment {
  const { old, now } = versions;
  const offered = new Set(
    [...now.inventory.names.keys()].filter(
      (it) => isNew(it, versions) && (isOptional(it, versions) || isMethod(it, now)),
    ),
  );
  const inOffer = new Set(
    passages.filter((passage) => passage.some(({ names }) => names.some((it) => offered.has(it)))).flat(),
  );
  // The words that came with a feature, such as "renewal", tell its requirements in other sections.
  const ownWords = new Set([...inOffer].flatMap((it) => [...vocabularyOf(it)]).filter((word) => old.uses(word) === 0));
  const places = [...offered].flatMap((name) => [...now.fieldsCalled(name), ...now.statementsNaming(name)]).map(spanAt);
  const sections = new Map<string, boolean>();
  return (statement) => {
    const isTopical = ({ key, kind, sense }: Term): boolean =>
      kind === "word" && sense === undefined && ownWords.has(key);
    if (inOffer.has(statement) || statement.terms.some(isTopical)) return "of";
    const { section } = statement;
    const isNear = sections.get(placeKey(section)) ?? places.some((place) => overlaps(place, section));
    sections.set(placeKey(section), isNear);
    return isNear ? "near" : undefined;
  };
}

/** Whether a sentence makes a version's peers provide a field, whatever its tables say. */
export function isDemandedBySentence(name: string, version: Version): boolean {
  return version.statementsNaming(name).some(({ terms }) => {
    const at = terms.findIndex(({ names }) => names.includes(name));
    const preceding = terms.slice(0, at).findLastIndex(({ kind }) => kind === "keyword");
    const keyword = preceding < 0 ? terms.findIndex(({ kind }) => kind === "keyword") : preceding;
    const verb = terms.slice(keyword + 1, keyword + 1 + REACH_OF_VERB);
    // "`a` MUST contain a date" doesn't say that `a` is there.
    const isProvided = hasSense(verb, "provides") && (preceding >= 0 || verb[0]?.text === "be");
    return terms[keyword]?.key === "MUST" && isProvided && !hasSense(terms, "condition", "restriction");
  });
}
