import type { Json } from "../../model/json.js";
import { demandForUnknown } from "../demands.js";
import { describeFault } from "../describe.js";
import { nameAt, replacedIn, valueIn } from "../values/paths.js";
import { soleName } from "../values/slots.js";
import { isServed, type Progress } from "./reach.js";
import { unknownNameMishandled } from "./rules/unknown-name-mishandled.js";
import type { Session } from "./session.js";
import { aboutMethod } from "./trial.js";

/** Asks for something that can't exist, if the spec says which error that must get. */
export async function sendUnknownName(session: Session, progress: Progress): Promise<void> {
  const { era, ledger } = session.trial;
  const { shape, method } = progress;
  const demand = demandForUnknown(progress);
  const base = progress.attempts.findLast(({ params, exchange }) => isServed(exchange) && soleName(shape, params));
  const path = base && soleName(shape, base.params);
  const known = path && valueIn(base.params, path);
  if (!demand || !base || !path || known === undefined) return;
  const params = absent(known)
    .map((name) => replacedIn(base.params, path, name))
    .find((it) => shape.accepts(it));
  if (!params) return;

  const exchange = await session.ask(method.name, params);
  if (!isServed(exchange) && !exchange.error) return;
  const got = exchange.error ? describeFault(exchange) : "it gave a result";
  const message = `The server must answer ${demand.code} for a ${nameAt(path)} that it doesn't know. Instead ${got}.`;
  const fault = { ...aboutMethod(progress), rule: unknownNameMishandled, place: demand.requirement, message, exchange };
  const isRight = exchange.error?.code === demand.code;
  ledger.enforced.add(demand.requirement);
  ledger.check(era, isRight ? [] : [fault]);
}

/** Names of the same form as a real one. */
function absent(known: Json): Json[] {
  if (typeof known !== "string") return [987_654_321];
  return [
    known.replace(/^([a-z][\w+.-]*:\/\/[^/]*\/?)?/i, "$1no-such-"),
    known.replace(/\d+(?=\D*$)/, "987654321"),
    known.replace(/[\da-f]/g, "0"),
  ].filter((name) => name !== known);
}
