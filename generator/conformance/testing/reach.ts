import type { JsonObject } from "../../model/json.js";
import type { Exchange } from "../client.js";
import { CODES } from "../protocol.js";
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
  /** The server serves the same made-up request again and again. */
  isStateless?: boolean;
}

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
    const isWhole = slotsIn(progress.shape, params).length === 0;
    await attempt(session, progress, { params, values: [], isWhole });
    if (isHopeless(progress)) return;
  }
}

/** Sends params with values that the server has given, until it serves one. */
export async function tryKnown(session: Session, progress: Progress): Promise<Attempt | undefined> {
  const ways = (): Fed[] => waysToFeed(session, progress);
  const before = ways();
  await renew(session, before[0]);
  const distinct = new Map([...ways().slice(0, 1), ...before].map((fed) => [JSON.stringify(fed.params), fed]));
  for (const fed of distinct.values()) {
    if (isHopeless(progress)) return undefined;
    const tried = await attempt(session, progress, fed);
    if (isServed(tried.exchange)) return tried;
  }
  return undefined;
}

const MOST_LOOKS = 4;

/** Asks about the values that other methods have worked on since: a cancelled task may give another kind of result. */
export async function lookAgain(session: Session, progress: Progress): Promise<void> {
  const renewed = waysToFeed(session, progress).filter(({ values }) => values.every(({ isRenewable }) => isRenewable));
  for (const { params } of renewed.slice(0, MOST_LOOKS)) await session.askValid(progress.method.name, params);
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
