import { isAdvice, isMandatory, type Statement } from "../../../model/requirement.js";
import { cause, echoCauses } from "../findings/causes.js";
import type { Judgement } from "../findings/change.js";
import { quoted } from "../findings/phrases.js";
import { sayingTheSame } from "../sentences/coverage.js";
import { newNamesIn } from "../sentences/features.js";
import { hasSense } from "../sentences/terms.js";
import type { Versions } from "../versions/versions.js";

/** A new sentence without a keyword may still ask more of something that the spec had. */
export function newDemand(statement: Statement, versions: Versions): Judgement | undefined {
  return newLimit(statement, versions) ?? newPresence(statement, versions);
}

/** The description of an optional field gains "Required when…". */
function newPresence(statement: Statement, { old, now }: Versions): Judgement | undefined {
  const { subject, terms } = statement;
  if (
    subject === null ||
    terms[1]?.sense !== "obliges" ||
    !old.has(subject) ||
    newNamesIn(terms, { old, now }).length > 0
  )
    return undefined;
  const wasOptional = old.definitionsOf(subject).some(({ isRequired }) => isRequired === false);
  const wasCalledRequired = old
    .statementsNaming(subject)
    .some((it) => hasSense(it.terms, "obliges") || isMandatory(it.level));
  if (!wasOptional || wasCalledRequired) return undefined;
  return { message: `\`${subject}\` is now called required: ${quoted(statement)}`, causes: [cause.presence(subject)] };
}

function newLimit(statement: Statement, versions: Versions): Judgement | undefined {
  const { old } = versions;
  const claims = statement.terms.filter((it) => !it.isIllustrative && !it.isExplanatory);
  const isLimit = hasSense(claims, "bounds") && claims.some(({ kind, key }) => kind === "amount" && !old.states(key));
  const isOfTheWire = hasSense(claims, "refuses") || statement.names.some((name) => old.has(name));
  const isLeftOpen = hasSense(claims, "frees") || isAdvice(statement);
  if (!isLimit || !isOfTheWire || isLeftOpen || newNamesIn(claims, versions).length > 0 || sayingTheSame(claims, old))
    return undefined;
  return {
    message: `There is a new limit: ${quoted(statement)} Only a person can tell whether every implementation keeps to it.`,
    causes: echoCauses(statement, versions),
  };
}
