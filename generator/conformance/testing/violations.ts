import { CODES, isCoreCode } from "../../core/errors.js";
import { childPointer } from "../../schema/pointer.js";
import type { Exchange } from "../client.js";
import { describeFault } from "../describe.js";
import { isInUnnamedField, type Violation, violationsAt } from "../values/invalid.js";
import { MOST_SITES, type Site } from "../values/sites.js";
import { isRefusal } from "../visit.js";
import { baseOf, isServed, type Progress } from "./reach.js";
import { invalidRequestAccepted } from "./rules/invalid-request-accepted.js";
import { unreached } from "./rules/unreached.js";
import { wrongErrorCode } from "./rules/wrong-error-code.js";
import type { Session } from "./session.js";
import { aboutMethod } from "./trial.js";

/** The core protocol gives these to every request, and only advises a server to refuse bad values in them. */
const CORE_PARAMS: unknown[] = ["inputResponses", "requestState"];

/** Sends one invalid request for each constraint. `usual` is what the valid request that they come from got. */
export async function sendViolations(
  session: Session,
  progress: Progress,
  sites: Site[],
  usual: Exchange,
): Promise<void> {
  const { era, ledger } = session.trial;
  const { spec, method } = progress;
  if (sites.length === MOST_SITES) {
    const message = `Only the first ${MOST_SITES} places in the params were tested.`;
    const advice = "Test the other fields by other means.";
    ledger.miss(era, 1, { ...aboutMethod(progress), rule: unreached, variety: "size", message, advice });
  }
  for (const violation of demandedOf(progress, sites)) {
    const { params, path, keyword, clause, file, line } = violation;
    const exchange = await session.ask(method.name, params);
    if (exchange.failure) return;
    const where = { pointer: childPointer("", ...path), variety: keyword === "required" ? clause : keyword };
    const about = { spec, place: { file, line }, subject: `params=${method.name}`, ...where, exchange };
    const code = exchange.error?.code;
    const isOwnError = !isCoreCode(code) && spec.errors.some((error) => error.code === code);
    if (isServed(exchange)) {
      ledger.check(era, [
        { ...about, rule: invalidRequestAccepted, message: `The server gave a result although ${clause}.` },
      ]);
    } else if (exchange.result || isRefusal(exchange) || code === usual.error?.code) {
      // It may have been turned away before its params were looked at.
      const message = `Invalid params for ${method.name} were refused as valid ones are, which shows nothing.`;
      if (baseOf(progress)) ledger.miss(era, 1, { ...aboutMethod(progress), rule: unreached, message });
      else ledger.unreached++;
    } else if (code === CODES.invalidParams || isOwnError) {
      ledger.check(era, []);
    } else {
      const message = `The server must answer -32602 because ${clause}. Instead ${describeFault(exchange)}.`;
      ledger.check(era, [{ ...about, rule: wrongErrorCode, message }]);
    }
  }
}

/** Tools that turn types into schemas close every object, and a spec in words may have unknown keys ignored. */
function demandedOf({ shape, method }: Progress, sites: Site[]): Violation[] {
  return violationsAt(shape, sites)
    .filter((violation) => method.isExact || !isInUnnamedField(violation))
    .filter(({ path }) => !CORE_PARAMS.includes(path[0]));
}
