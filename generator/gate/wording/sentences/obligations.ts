import type { Place } from "../../../model/place.js";
import { isMandatory, type Sense, type Statement, type Term } from "../../../model/requirement.js";
import { cause, nameCauses, presenceCauses } from "../findings/causes.js";
import { type Change, change, sentencePointer } from "../findings/change.js";
import { quoted } from "../findings/phrases.js";
import { featureRequirementAdded } from "../rules/feature-requirement-added.js";
import { requirementAdded } from "../rules/requirement-added.js";
import { requirementRemoved } from "../rules/requirement-removed.js";
import { requirementReworded } from "../rules/requirement-reworded.js";
import type { Field } from "../versions/field.js";
import type { Version } from "../versions/version.js";
import type { Versions } from "../versions/versions.js";
import { isUnderSameStem, sayingTheSame } from "./coverage.js";
import { type Attachment, isMethod, newlyDemanded, newNamesIn } from "./features.js";
import { hasSense, isContent, isDemand, isValue, offersChoice, vocabularyOf } from "./terms.js";

/** A sentence that the edit left alone repeats another only if it has this share of its words. */
const SHARE_OF_A_REPEAT = 0.8;

const OF_THE_WIRE: Sense[] = ["provides", "permits", "refuses", "bounds", "orders"];
/** A sentence this short takes its topic from those around it. */
const FEW_WORDS = 10;
const IN_COLUMN = /^`([^`]+)` \((?:[Rr]eq|[Pp]resence)[^()]*\): (?:MUST|REQUIRED)$/;
const IN_BRACKETS = /^`([^`]+)` \([^()]*\bREQUIRED\)/;

/** A requirement that one version has and the other lacks, or the part of one that a MUST of its own opens. */
export interface Obligation {
  statement: Statement;
  terms: Term[];
}

export function judgeArrival(obligation: Obligation, attachment: Attachment, versions: Versions): Change[] {
  const { statement, terms } = obligation;
  const said = howItIsSaid(obligation, versions.old, versions.now);
  if (said === "demanded") return [];
  const pointer = sentencePointer(statement.text, versions);
  if (offersChoice(terms.slice(0, terms.findIndex(isValue))) && statement.text.includes(": ")) {
    return [
      change(requirementReworded, statement, pointer, {
        message: `There is one more alternative: ${quoted(statement)}`,
        causes: nameCauses(statement.names, versions),
      }),
    ];
  }
  const name = newlyDemanded({ ...statement, terms }, versions);
  // A feature may require fields of its own.
  const demanded = name !== undefined && (attachment !== "of" || isMethod(name, versions.now)) ? name : undefined;
  const newNames = newNamesIn(statement.terms, versions);
  const isOfFeature =
    attachment === "of" || (newNames.length > 0 && (attachment === "near" || isConditional(statement)));
  if (demanded === undefined && isOfFeature) {
    const message = `New requirement, for those who use a new feature: ${quoted(statement)}`;
    return [
      change(featureRequirementAdded, statement, pointer, {
        message,
        causes: [stemOf(statement, "feature"), ...nameCauses(statement.names, versions)],
      }),
    ];
  }
  if (demanded === undefined && newNames.length > 0) {
    const message = `New requirement on \`${newNames[0]}\`, and nothing says that this is optional: ${quoted(statement)}`;
    return [change(requirementReworded, statement, pointer, { message, causes: nameCauses(newNames, versions) })];
  }
  if (demanded === undefined && attachment === "near") {
    const message = `New requirement, which seems to belong to a new feature beside it: ${quoted(statement)}`;
    return [change(requirementReworded, statement, pointer, { message })];
  }
  if (demanded === undefined && said === "described") {
    const message = `New requirement, which seems to restate what the spec said: ${quoted(statement)}`;
    return [change(requirementReworded, statement, pointer, { message })];
  }
  return [
    change(requirementAdded, statement, pointer, {
      message: `New requirement: ${quoted(statement)} Only a person can tell whether every implementation meets it already.`,
      hint: "Write SHOULD, or bind only the peers that declare a new optional setting.",
      causes: [
        stemOf(statement, "added"),
        ...(demanded === undefined ? presenceCauses(statement) : [cause.name(demanded)]),
      ],
    }),
  ];
}

/** "If `a` is set, hosts MUST…" and "A server that declares `a` MUST…" bind only some. */
function isConditional({ terms }: Statement): boolean {
  const subject = terms.slice(0, terms.findIndex(isDemand));
  return hasSense(terms, "condition") || hasSense(subject, "provides");
}

/** `place` is where it would stand in the new version. */
export function judgeDeparture(obligation: Obligation, place: Place, versions: Versions): Change[] {
  const { statement } = obligation;
  const said = howItIsSaid(obligation, versions.now, versions.old);
  if (said === "demanded") return [];
  const pointer = sentencePointer(statement.text, versions);
  if (said === "described") {
    const message = `This requirement is gone, though the spec seems to say it elsewhere: ${quoted(statement)}`;
    return [change(requirementReworded, place, pointer, { message })];
  }
  if (!isObservable(statement)) {
    const message = `This requirement is gone, but it seems to ask nothing that a peer could see: ${quoted(statement)}`;
    return [change(requirementReworded, place, pointer, { message })];
  }
  const lost = statement.names.filter((name) => versions.old.has(name) && !versions.now.has(name));
  return [
    change(requirementRemoved, place, pointer, {
      message: `This requirement is gone: ${quoted(statement)} Only a person can tell whether a peer relies on it.`,
      hint: "Restore it.",
      causes: [stemOf(statement, "removed"), ...lost.map(cause.name), ...presenceCauses(statement)],
    }),
  ];
}

/** Whether a requirement has to do with the wire, as opposed to a user interface, say. Only English tells. */
function isObservable({ terms }: Statement): boolean {
  const isEnglish = hasSense(terms, "filler") && terms.length > FEW_WORDS;
  return (
    !isEnglish ||
    terms.some((it) => isValue(it) || it.choice) ||
    hasSense(terms, "travels") ||
    hasSense(terms.slice(terms.findIndex(isDemand)), ...OF_THE_WIRE)
  );
}

/** Whether the other version demands the same thing, or states it as a fact. Saying it once more changes nothing. */
function howItIsSaid(
  { statement, terms }: Obligation,
  other: Version,
  own: Version,
): "demanded" | "described" | undefined {
  if (isUnderSameStem(statement, own, other) || marksRequiredField(statement, other)) return "demanded";
  const echo = sayingTheSame(terms, other, (it) => !own.says(it)) ?? sayingTheSame(terms, other);
  if (!echo) return undefined;
  const { closest, neighbours, share } = echo;
  const at = terms.findIndex(isDemand);
  // An untouched sentence about the same things, with another verb, is another requirement.
  const verb = terms.slice(at + 1).find(isContent);
  const hasVerb = !verb || verb.sense === "provides" || neighbours.some((it) => vocabularyOf(it).has(verb.key));
  if (own.says(closest) && !(hasVerb && share >= SHARE_OF_A_REPEAT)) return undefined;
  const demands = (it: Statement): boolean =>
    it.terms.some(({ kind, key }) => kind === "keyword" && key === terms[at]?.key);
  const same = share === 1 || !own.says(closest) ? "demanded" : "described";
  if (demands(closest)) return same;
  if (isMandatory(closest.level)) return hasSense(terms, "permits", "refuses") ? "described" : undefined;
  if (closest.level !== null || hasSense(closest.terms, "frees")) return undefined;
  return neighbours.some(demands) ? same : "described";
}

/** A keyword in a column such as "Required", or in brackets after a name, says what a field that is required does. */
function marksRequiredField({ text, terms }: Statement, version: Version): boolean {
  const [, name] = IN_COLUMN.exec(text) ?? IN_BRACKETS.exec(text) ?? [];
  const isOnlyKeyword = terms.filter(({ kind }) => kind === "keyword").length === 1;
  const isRequired = (it: Field): boolean => it.isRequired ?? it.kind === "type";
  return name !== undefined && isOnlyKeyword && version.definitionsOf(name).some(isRequired);
}

/** The items of one list come and go as one edit. */
function stemOf({ text }: Statement, fate: string): string {
  return `${fate} ${/^.*?\b(?:MUST|SHALL|REQUIRED)\b.*?:(?= |$)/.exec(text.slice(0, 1000))?.[0] ?? text}`;
}
