import { additionKey } from "../../model/declarations.js";
import type { Extension } from "../../model/extension.js";
import type { JsonObject } from "../../model/json.js";
import { describeIssue, quote } from "../describe.js";
import { addedMisfits, additionsTo } from "../shapes/additions.js";
import { coreIssues } from "../shapes/core.js";
import { lacks } from "../shapes/declared.js";
import { type Misfit, messageMisfits } from "../shapes/misfits.js";
import { onWire } from "../shapes/wire-shape.js";
import { subjectsOf } from "../subjects.js";
import { holdersIn, judgeMeta } from "./judge-meta.js";
import type { Fault } from "./ledger.js";
import { protocolBroken } from "./rules/protocol-broken.js";
import { resultInvalid } from "./rules/result-invalid.js";
import { usedWithoutDeclaration } from "./rules/used-without-declaration.js";
import { aboutRequest, type Trial } from "./trial.js";

const CORE_RESULTS = new Map([
  ["tools/call", "CallToolResult"],
  ["resources/read", "ReadResourceResult"],
]);

function isComplete({ resultType = "complete" }: JsonObject): boolean {
  return resultType === "complete";
}

/** What is wrong with a result for a client that declared `declared`. */
export function judgeResult(trial: Trial, method: string, result: JsonObject, declared: JsonObject): Fault[] {
  const meta = holdersIn(method, result).flatMap((holder) => judgeMeta(trial, holder));
  // The server wants input first, which the core protocol lets any request be answered with.
  if (result.resultType === "input_required") return meta;
  const own = subjectsOf(trial).find((subject) => subject.method.name === method);
  const shape = own && onWire(own.method.result, trial.era, own.method);
  if (!isComplete(result) && !shape?.fields.has("resultType")) {
    return [...judgeOtherType(trial, method, result, declared), ...meta];
  }
  if (!own || !shape) return [...judgeCoreResult(trial, method, result, declared), ...meta];
  trial.ledger.examined.add(method);
  return [...asFaults(own.spec, `result=${method}`, messageMisfits(shape, result)), ...meta];
}

function judgeOtherType(trial: Trial, method: string, result: JsonObject, declared: JsonObject): Fault[] {
  const { specs, era, ledger, advertised } = trial;
  const type = String(result.resultType);
  for (const spec of specs) {
    const [addition] = additionsTo(spec, "result", method, type);
    if (!addition) continue;
    ledger.examined.add(type);
    const subject = additionKey(addition);
    const message = `A client without the extension got a result of the type ${quote(type)}.`;
    if (lacks(declared, spec)) return [{ rule: usedWithoutDeclaration, spec, place: addition, subject, message }];
    return asFaults(spec, subject, messageMisfits(onWire(addition.shape, era, addition), result));
  }
  // The type may be that of an extension whose spec is missing, or says it only in words.
  const isWrittenOut = (id: string): boolean => specs.some((spec) => spec.id === id && isExactThroughout(spec));
  if (!Object.keys({ ...advertised, ...declared }).every(isWrittenOut)) return [];
  const message = `The result has the type ${quote(result.resultType)}, which no spec gives ${method}.`;
  return [{ ...aboutRequest(trial, method), rule: resultInvalid, pointer: "/resultType", message }];
}

function isExactThroughout({ methods, additions }: Extension): boolean {
  const exactness = [...methods.map(({ isExact }) => isExact), ...additions.map(({ shape }) => shape?.isExact)];
  return exactness.length > 0 && exactness.every(Boolean);
}

function judgeCoreResult(trial: Trial, method: string, result: JsonObject, declared: JsonObject): Fault[] {
  const type = CORE_RESULTS.get(method);
  const core = (type ? coreIssues(type, result) : []).map((issue) => ({
    ...aboutRequest(trial, method),
    rule: protocolBroken,
    pointer: issue.pointer,
    message: `In the result, ${describeIssue(issue, result)}.`,
  }));
  const owed = result.isError === true ? [] : trial.specs.filter((spec) => !lacks(declared, spec));
  const added = owed.flatMap((spec) =>
    additionsTo(spec, "result", method).flatMap((addition) =>
      asFaults(spec, additionKey(addition), addedMisfits(addition, result, trial.era)),
    ),
  );
  return [...core, ...added];
}

function asFaults(spec: Extension, subject: string, misfits: Misfit[]): Fault[] {
  return misfits.map(({ pointer, clause, ...place }) => ({
    rule: resultInvalid,
    spec,
    place,
    subject,
    pointer,
    message: `In the result, ${clause}.`,
  }));
}
