import { CODES, isCoreCode } from "../../core/errors.js";
import type { Extension } from "../../model/extension.js";
import type { Exchange } from "../client.js";
import { demandToImplement } from "../demands.js";
import { describeFault, quote } from "../describe.js";
import { onWire } from "../shapes/wire-shape.js";
import { nameAt } from "../values/paths.js";
import { sitesOf } from "../values/sites.js";
import { slotsIn } from "../values/slots.js";
import { isRefusal, keysOf, requiredBy } from "../visit.js";
import { type Attempt, isCreated, type Progress } from "./reach.js";
import { declarationDemanded } from "./rules/declaration-demanded.js";
import { errorUndeclared } from "./rules/error-undeclared.js";
import { methodMissing } from "./rules/method-missing.js";
import { unreached } from "./rules/unreached.js";
import { validRequestRefused } from "./rules/valid-request-refused.js";
import { isUnanswered, type Session } from "./session.js";
import { aboutMethod, isPresent } from "./trial.js";
import { sendViolations } from "./violations.js";

/** Whether the server calls the request bad or fails on it. Any other error may be its answer to this state. */
export function isFlatRefusal({ error }: Exchange): boolean {
  return [CODES.invalidRequest, CODES.invalidParams, CODES.internalError].some((code) => code === error?.code);
}

export function noteUndeclaredError({ trial }: Session, progress: Progress, exchange: Exchange): void {
  const code = exchange.error?.code;
  if (!Number.isInteger(code) || isCoreCode(code) || progress.spec.errors.some((error) => error.code === code)) return;
  const message = `The server answered a valid request with the code ${code}, which the spec doesn't have.`;
  trial.ledger.note(trial.era, {
    ...aboutMethod(progress),
    rule: errorUndeclared,
    variety: String(code),
    message,
    exchange,
  });
}

/** Says why no valid request for a method got a result: it is the server's fault, or the method is unreached. */
export async function explainUnserved(session: Session, progress: Progress): Promise<void> {
  const { era, ledger } = session.trial;
  const { method, attempts, shape, random } = progress;
  const likeliest = attempts.find(({ values }) => values.length > 0) ?? attempts[0];
  const about = { ...aboutMethod(progress), exchange: likeliest?.exchange };
  const miss = (message: string, advice: string): void =>
    ledger.miss(era, 1, { ...about, rule: unreached, message, advice });
  if (!likeliest) return miss("No valid params could be made.", "Add an example of the request to the spec.");

  const { exchange, params } = likeliest;
  const reason = exchange.result ? "it asks for input, which this client can't give" : describeFault(exchange);
  if (exchange.error?.code === CODES.methodNotFound) return explainMissing(session, progress, exchange);
  if (attempts.some((it) => isUnanswered(session.trial, it.exchange))) return;
  if (exchange.failure)
    return miss(`${method.name} was not tested: ${reason}.`, "One request gets a tenth of --timeout.");
  if (isRefusal(exchange) && (await hasAllThatIsAsked(session, exchange))) {
    const message = `The client declared the extension, but ${reason}.`;
    return ledger.check(era, [{ ...about, rule: declarationDemanded, message }]);
  }

  const blamed =
    attempts.every((it) => isFlatRefusal(it.exchange)) && attempts.find((it) => isBeyondExcuse(progress, it));
  if (blamed) {
    const message = `The server serves no valid request: ${describeFault(blamed.exchange)}.`;
    return ledger.check(era, [{ ...about, rule: validRequestRefused, message, exchange: blamed.exchange }]);
  }
  miss(`No valid request got a result: ${reason}.`, adviceFor(progress, likeliest));
  await sendViolations(session, progress, sitesOf(shape, params, random), exchange);
}

/**
 * Fields that name nothing need no state, though a request without any can be about nothing else. Neither that, nor
 * one that names only what the server has just created, excuses an internal error.
 */
function isBeyondExcuse({ method, attempts, shape }: Progress, attempt: Attempt): boolean {
  const namesNothing = attempts.every(({ isWhole, values }) => isWhole && values.length === 0);
  if (namesNothing && method.isExact && shape.fields.size > 0) return true;
  const isInternal = attempt.exchange.error?.code === CODES.internalError;
  return isInternal && attempt.isWhole && isCreated(attempt) && method.params !== null;
}

function explainMissing({ trial }: Session, progress: Progress, exchange: Exchange): void {
  const { era, ledger } = trial;
  const { spec, method } = progress;
  const about = { ...aboutMethod(progress), exchange };
  const demand = demandToImplement(progress);
  if (demand && isPresent(trial, spec)) {
    ledger.enforced.add(demand);
    const message = `The server has the extension, but no method ${method.name}.`;
    ledger.check(era, [{ ...about, rule: methodMissing, place: demand, message }]);
  } else {
    const advice =
      "The spec doesn't say that every server has it. To demand it, give the method's params in the config.";
    ledger.miss(era, 1, { ...about, rule: unreached, message: `The server has no method ${method.name}.`, advice });
  }
}

/** The server may want more of a client's settings, or may be unable to see them on a connection without a session. */
async function hasAllThatIsAsked(session: Session, exchange: Exchange): Promise<boolean> {
  const { extensions, ...core } = requiredBy(exchange) ?? {};
  const isMet = (id: string): boolean => session.trial.specs.some((spec) => spec.id === id && !mayFallShort(spec));
  return keysOf(core).length === 0 && keysOf(extensions).every(isMet) && (await session.isKnownToServer());
}

/** Settings that a client must give, such as its formats, may not be those that this server needs. */
function mayFallShort(spec: Extension): boolean {
  return !onWire(spec.settings.client, "modern", spec).accepts({}) || spec.settings.client?.isExact === false;
}

function adviceFor({ shape }: Progress, { params, exchange }: Attempt): string {
  if (isRefusal(exchange))
    return "The server asks for a capability that this client lacks, or can't see what it declared.";
  const names = [...new Set(slotsIn(shape, params).map(nameAt))];
  const values = Object.fromEntries((names.length > 0 ? names : ["FIELD"]).map((name) => [name, "…"]));
  return [
    "In extgen.config.json, name a tool call that creates what it needs, or give values that the server knows:",
    `"test": { "calls": [{ "name": "TOOL", "arguments": {} }], "values": ${quote(values, 300)} }`,
  ].join("\n");
}
