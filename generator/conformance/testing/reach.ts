import { CODES } from "../../core/errors.js";
import type { JsonObject } from "../../model/json.js";
import type { Exchange } from "../client.js";
import type { Subject } from "../subjects.js";
import { slotsIn } from "../values/slots.js";
import { type Fed, feed } from "./feed.js";
import type { Requests } from "./requests.js";
import type { Session } from "./session.js";

/** A valid request, and what came of it. */
export interface Attempt extends Fed {
  exchange: Exchange;
}

/** A method on its way through the test. */
export interface Progress extends Subject, Requests {
  attempts: Attempt[];
}

const MOST_ORIGINS = 4;

export function isServed({ result }: Exchange): boolean {
  return result !== undefined && result.resultType !== "input_required";
}

/** The first attempt that got a result. */
export function baseOf({ attempts }: Progress): Attempt | undefined {
  return attempts.find(({ exchange }) => isServed(exchange));
}

/** Whether other params can't help: the server lacks the method, or fails to answer it. */
export function isHopeless({ attempts }: Progress): boolean {
  const last = attempts.at(-1)?.exchange;
  return last?.failure !== undefined || last?.error?.code === CODES.methodNotFound;
}

/** Sends the params that need nothing from the server. */
export async function tryMadeUp(session: Session, progress: Progress): Promise<void> {
  for (const params of progress.templates) {
    const configured = Object.entries(session.trial.config.values ?? {}).filter(
      ([name, value]) => params[name] === value,
    );
    const values = configured.map(([, value]) => ({ value }));
    await attempt(session, progress, { params, values, isWhole: slotsIn(progress.shape, params).length === 0 });
    if (isHopeless(progress)) return;
  }
}

/** Sends params with values that the server has given, until it serves one. */
export async function tryKnown(session: Session, progress: Progress): Promise<void> {
  const before = waysToFeed(session, progress);
  await renew(session, before[0]);
  const ways = [...waysToFeed(session, progress).slice(0, 1), ...before];
  const servedOrigins = new Set<string>();
  for (const fed of new Map(ways.map((fed) => [JSON.stringify(fed.params), fed])).values()) {
    if (isHopeless(progress)) return;
    // After the first, one for each other request that creates such a thing: each may give it in another state.
    const origins = JSON.stringify(fed.values.map(({ origin }) => origin));
    const isNewOrigin = isCreated(fed) && !servedOrigins.has(origins) && servedOrigins.size < MOST_ORIGINS;
    if (servedOrigins.size > 0 && !isNewOrigin) continue;
    if (isServed((await attempt(session, progress, fed)).exchange)) servedOrigins.add(origins);
  }
}

/** Asks about the things that other methods have worked on since: a cancelled task may give another kind of result. */
export async function lookAgain(session: Session, progress: Progress): Promise<void> {
  for (const { params } of waysToFeed(session, progress).filter(isCreated)) {
    if ((await session.askValid(progress.method.name, params)).failure) return;
  }
}

/** Whether the server made up each of its values in answer to a request of this run. */
export function isCreated({ values }: Fed): boolean {
  return values.every(({ isRenewable, isOurs }) => isRenewable && !isOurs);
}

/** Params with values that no request has used yet, as far as the server gives such. */
export async function freshParams(session: Session, progress: Progress): Promise<JsonObject | undefined> {
  await renew(session, waysToFeed(session, progress)[0]);
  const used = new Set(progress.attempts.map(({ params }) => JSON.stringify(params)));
  return waysToFeed(session, progress).find(({ params }) => !used.has(JSON.stringify(params)))?.params;
}

function waysToFeed({ trial }: Session, { shape, method, templates }: Progress): Fed[] {
  const [first, second] = templates
    .map((params) => feed(shape, method.name, params, slotsIn(shape, params), trial.known))
    .filter((ways) => ways.length > 0);
  return [...(first ?? []), ...(second ?? [])];
}

/**
 * Asks again for the values that an earlier method may have used up, as cancelling does a task. A value from a list
 * is never renewed: with a method that deletes, that would empty the list.
 */
async function renew(session: Session, fed: Fed | undefined): Promise<void> {
  const origins = new Set(
    fed?.values.flatMap(({ origin, isRenewable, isOurs }) => (origin && isRenewable && !isOurs ? origin : [])),
  );
  for (const { method, params } of origins) await session.askValid(method, params);
}

async function attempt(session: Session, progress: Progress, fed: Fed): Promise<Attempt> {
  const tried = { ...fed, exchange: await session.askValid(progress.method.name, fed.params) };
  progress.attempts.push(tried);
  return tried;
}
