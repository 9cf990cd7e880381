import type { Json } from "../../model/json.js";
import { childPointer } from "../../schema/pointer.js";
import type { Exchange } from "../client.js";
import { describeFault, quote } from "../describe.js";
import { nodesOf, type Path, valueIn } from "../values/paths.js";
import { sitesOf } from "../values/sites.js";
import { newSlotsIn } from "../values/slots.js";
import { type Variant, variantsAt } from "../values/variants.js";
import { sendExtras } from "./extras.js";
import { feed } from "./feed.js";
import { type Attempt, freshParams, isServed, type Progress } from "./reach.js";
import { isFlatRefusal, noteUndeclaredError } from "./refusals.js";
import { unreached } from "./rules/unreached.js";
import { validRequestRefused } from "./rules/valid-request-refused.js";
import type { Session } from "./session.js";
import { sendUnknownName } from "./unknown.js";
import { sendViolations } from "./violations.js";

/** Varies a request that the server has served: first in each way that the spec forbids, then in each that it allows. */
export async function exercise(session: Session, progress: Progress, base: Attempt): Promise<void> {
  const { shape, method, random } = progress;
  await sendUnknownName(session, progress);
  const again = await session.askValid(method.name, base.params);
  if (!isServed(again)) {
    // Serving it used something up. Invalid requests must name something that is still there, or any server refuses them.
    const fresh = await freshParams(session, progress);
    const usual = fresh ? base.exchange : again;
    return sendViolations(session, progress, sitesOf(shape, fresh ?? base.params, random), usual);
  }
  await sendExtras(session, again);
  const sites = sitesOf(shape, base.params, random);
  await sendViolations(session, progress, sites, base.exchange);
  for (const variant of variantsAt(shape, base.params, sites)) {
    const slots = newSlotsIn(shape, variant.params, base.params);
    const [fed] = feed(shape, method.name, variant.params, slots, session.trial.known);
    const exchange = await session.askValid(method.name, variant.params);
    if (exchange.failure) return;
    if (fed && (await session.askValid(method.name, fed.params)).failure) return;
    if (exchange.error && !namesSomethingElse(progress, variant, base)) {
      await judgeRefusal(session, progress, variant, exchange, base);
    }
  }
}

/** Whether the variant has a made-up name where the base had none, or in place of one that the server knows. */
function namesSomethingElse({ shape }: Progress, { params }: Variant, base: Attempt): boolean {
  const isOpen = (path: Path): boolean => base.values.length === 0 && valueIn(base.params, path) !== undefined;
  return newSlotsIn(shape, params, base.params).some((path) => !isOpen(path));
}

async function judgeRefusal(
  session: Session,
  progress: Progress,
  { path, params, file, line }: Variant,
  exchange: Exchange,
  base: Attempt,
): Promise<void> {
  const { era, ledger, advertised } = session.trial;
  const { spec, method } = progress;
  const value = valueIn(params, path);
  const pointer = childPointer("", ...path);
  const change = value === undefined ? `without ${pointer}` : `with ${quote(value, 40)} at ${pointer || "the top"}`;
  const about = { spec, place: { file, line }, subject: `params=${method.name}`, pointer, exchange };
  const message = `The server serves ${method.name}, but not ${change}: ${describeFault(exchange)}.`;
  noteUndeclaredError(session, progress, exchange);
  // A shape that is not exact may leave out that a field is required.
  if (!isFlatRefusal(exchange) || (value === undefined && !method.params?.isExact)) return;

  const dependsOnState = base.values.length > 0 || !isServed(await session.askValid(method.name, base.params));
  if (method.params?.isExact && !dependsOnState && !mayLimit(advertised[spec.id], value)) {
    return ledger.check(era, [{ ...about, rule: validRequestRefused, message }]);
  }
  const advice = "That may be for the server's state, its settings, or a rule that the spec gives only in words.";
  ledger.miss(era, 1, { ...about, rule: unreached, message, advice });
}

/** Whether the server's settings may announce that it takes less than the spec allows. */
function mayLimit(settings: Json | undefined, value: Json | undefined): boolean {
  const size = typeof value === "string" || Array.isArray(value) ? value.length : value;
  return nodesOf(settings ?? {}).some(([, setting]) => {
    if (typeof setting === "number") return typeof size === "number" && setting < size;
    if (Array.isArray(setting)) return typeof value === "string" && !setting.includes(value);
    return false;
  });
}
