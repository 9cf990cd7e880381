import { isCoreCode } from "../../core/errors.js";
import { errorKey } from "../../model/declarations.js";
import type { Extension } from "../../model/extension.js";
import type { Json, JsonObject } from "../../model/json.js";
import type { Exchange } from "../client.js";
import { quote } from "../describe.js";
import { flawOfRefusal, malformedRefusal } from "../rules/malformed-refusal.js";
import { misfitsOf } from "../shapes/misfits.js";
import { onWire } from "../shapes/wire-shape.js";
import { isRefusal } from "../visit.js";
import { judgeResult } from "./judge-result.js";
import type { Fault } from "./ledger.js";
import { errorInvalid } from "./rules/error-invalid.js";
import { protocolBroken } from "./rules/protocol-broken.js";
import { type About, aboutRequest, type Trial } from "./trial.js";

/** What is wrong with a reply, whatever was asked. `declared` is what its client declared. */
export function judgeReply(trial: Trial, exchange: Exchange, declared: JsonObject): Fault[] {
  const { raw, result, error, method } = exchange;
  if (!raw) return [];
  const about = aboutRequest(trial, method);
  const faults = [
    ...envelopeFlaws(trial, raw, result).map((flaw) => ({
      ...about,
      rule: protocolBroken,
      variety: flaw,
      message: `The answer ${flaw}.`,
    })),
    ...(result ? judgeResult(trial, method, result, declared) : []),
    ...(error ? judgeError(trial, exchange, about) : []),
  ];
  return faults.map((fault) => ({ ...fault, exchange }));
}

function envelopeFlaws({ era }: Trial, raw: JsonObject, result: JsonObject | undefined): string[] {
  const flaws = [
    raw.jsonrpc !== "2.0" && 'lacks "jsonrpc": "2.0"',
    (raw.id ?? null) === null && "lacks the request's id",
    "result" in raw && "error" in raw && "has both a result and an error",
    era === "modern" && result && typeof result.resultType !== "string" && "has a result without a resultType",
  ];
  return flaws.filter((flaw) => typeof flaw === "string");
}

function judgeError(trial: Trial, exchange: Exchange, about: About): Fault[] {
  const { code, message, data } = exchange.error ?? {};
  if (!Number.isInteger(code) || typeof message !== "string") {
    const flaw = Number.isInteger(code)
      ? `The error's message is ${quote(message)}`
      : `The error's code is ${quote(code)}`;
    return [{ ...about, rule: errorInvalid, message: `${flaw}. An error has an integer code and a string message.` }];
  }
  const flaw = isRefusal(exchange) && flawOfRefusal(exchange, trial.era);
  if (flaw) return [{ ...about, rule: malformedRefusal, message: flaw }];
  // A server may give a standard code for reasons of its own, with any data.
  return isCoreCode(code) ? [] : judgeData(trial, about.spec, code, data);
}

/** Several of a spec's errors may share a code, and one that fits is enough. */
function judgeData({ era, ledger }: Trial, spec: Extension, code: Json | undefined, data: Json | undefined): Fault[] {
  const verdicts = spec.errors
    .filter((error) => error.code === code)
    .map((error): Fault[] => {
      ledger.examined.add(String(code));
      const shape = error.data && onWire(error.data, era, error);
      // A spec that describes the data hasn't said that there must be any, unless it requires a field.
      const isExcused = data === undefined && ![...(shape?.fields.values() ?? [])].some(({ required }) => required);
      if (!shape || isExcused) return [];
      return misfitsOf(shape, data === undefined ? {} : data).map(({ pointer, clause, ...place }) => ({
        rule: errorInvalid,
        spec,
        place,
        pointer,
        subject: `error=${errorKey(error)}`,
        message: `In the error's data, ${clause}.`,
      }));
    });
  return verdicts.some((faults) => faults.length === 0) ? [] : (verdicts[0] ?? []);
}
