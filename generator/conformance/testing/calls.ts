// The core requests that an extension has a part in.
import { additionKey } from "../../model/declarations.js";
import type { JsonObject } from "../../model/json.js";
import type { Exchange } from "../client.js";
import { describeFault, quote } from "../describe.js";
import { additionsTo } from "../shapes/additions.js";
import { keysOn, messageCarriers } from "../shapes/meta.js";
import { onWire } from "../shapes/wire-shape.js";
import { randomFor } from "../values/random.js";
import { sampleObject } from "../values/sample.js";
import { slotsIn } from "../values/slots.js";
import { itemsOf } from "../visit.js";
import { feed } from "./feed.js";
import { judgeResult } from "./judge-result.js";
import { isServed } from "./reach.js";
import { unreached } from "./rules/unreached.js";
import type { Session } from "./session.js";
import { aboutRequest, type Trial } from "./trial.js";

const MOST_READS = 10;

/** Holds the lists that the probe read to the specs, and learns their values. */
export function judgeLists(trial: Trial): void {
  for (const exchange of trial.lists) {
    if (!exchange.result) continue;
    const faults = judgeResult(trial, exchange.method, exchange.result, trial.declared);
    trial.ledger.check(
      trial.era,
      faults.map((fault) => ({ ...fault, exchange })),
    );
    trial.known.learn(exchange);
  }
}

/** Makes the config's tool calls, and gives those that succeeded. No other tool is ever called. */
export async function callTools(session: Session): Promise<Exchange[]> {
  const { trial } = session;
  const succeeded: Exchange[] = [];
  for (const { name, arguments: given = {} } of trial.config.calls ?? []) {
    const exchange = await session.askValid("tools/call", { name, arguments: given });
    if (isServed(exchange) && exchange.result?.isError !== true) succeeded.push(exchange);
    else {
      const reason = exchange.result ? "it gave no ordinary result" : describeFault(exchange);
      const message = `The call of the tool ${quote(name)} failed: ${reason}.`;
      const advice = "Check its name and arguments under test.calls in extgen.config.json.";
      const about = { ...aboutRequest(trial, "tools/call"), variety: name, exchange };
      trial.ledger.miss(trial.era, 1, { ...about, rule: unreached, message, advice });
    }
  }
  return succeeded;
}

/** Reads some of the listed resources, if a spec says something about what that gives. */
export async function readResources(session: Session): Promise<void> {
  const { trial } = session;
  const carriers = ["resource", "content", ...messageCarriers("result", "resources/read")] as const;
  const isConcerned = trial.specs.some(
    (spec) =>
      keysOn(spec, [...carriers]).length > 0 || spec.additions.some(({ method }) => method === "resources/read"),
  );
  const withMetaFirst = itemsOf(trial, "resources/list").sort((a, b) => Number(!a._meta) - Number(!b._meta));
  for (const { uri = "" } of isConcerned ? withMetaFirst.slice(0, MOST_READS) : []) {
    if ((await session.askValid("resources/read", { uri })).failure) return;
  }
}

/** Opens the subscriptions that the specs add, so that their notifications can arrive. They last until `signal`. */
export async function subscribe(session: Session, signal: AbortSignal): Promise<void> {
  const { era, specs, seed, known } = session.trial;
  const method = "subscriptions/listen";
  const additions = era === "modern" ? specs.flatMap((spec) => additionsTo(spec, "params", method)) : [];
  for (const addition of additions) {
    const shape = onWire(addition.shape, era, addition);
    const template = sampleObject(shape, { random: randomFor(seed, method), isFull: true }) ?? {};
    const params: JsonObject = feed(shape, method, template, slotsIn(shape, template), known)[0]?.params ?? template;
    // The answer comes only when the subscription ends.
    void (await session.client()).ask(method, { notifications: {}, ...params }, { signal });
  }
}

/** Says which of the specs' result types no call has given. */
export function noteUnseenResultTypes({ specs, era, ledger }: Trial): void {
  for (const spec of specs) {
    for (const addition of spec.additions) {
      const { resultType, method } = addition;
      if (resultType === null || ledger.examined.has(resultType) || method !== "tools/call") continue;
      const message = `No call gave a result of the type ${quote(resultType)}.`;
      const advice = 'In extgen.config.json, name a tool that gives one: "test": { "calls": [{ "name": "TOOL" }] }';
      ledger.miss(era, 1, { rule: unreached, spec, place: addition, subject: additionKey(addition), message, advice });
    }
  }
}
