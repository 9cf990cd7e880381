import { type Extension, isDeclaredBy } from "../../model/extension.js";
import { versionOf } from "../../model/identifier.js";
import type { Exchange } from "../client.js";
import { demandToRefuse, mandate } from "../demands.js";
import { describeFault } from "../describe.js";
import { fallbackNotHonoured } from "../rules/fallback-not-honoured.js";
import { malformedRefusal } from "../rules/malformed-refusal.js";
import type { Subject } from "../subjects.js";
import { isRefusal, keysOf, requiredBy } from "../visit.js";
import type { Fault } from "./ledger.js";
import { baseOf, isServed, type Progress } from "./reach.js";
import { declarationDemanded } from "./rules/declaration-demanded.js";
import { servedWithoutDeclaration } from "./rules/served-without-declaration.js";
import { usedWithoutDeclaration } from "./rules/used-without-declaration.js";
import { Session } from "./session.js";
import { aboutMethod, aboutRequest, type Trial } from "./trial.js";

/** Repeats what worked as a client without the extension. `calls` are the config's, as the full client had them answered. */
export async function testWithout(
  trial: Trial,
  spec: Extension,
  methods: Progress[],
  calls: Exchange[],
): Promise<void> {
  const served = methods.filter((progress) => progress.spec === spec && baseOf(progress));
  if (served.length === 0 && calls.length === 0) return;
  // Another version of the extension would do instead, and so would one that can't be without it.
  const brings = (id: string): boolean =>
    versionOf(id).family === versionOf(spec.id).family ||
    trial.specs.some((it) => it.id === id && it.requires.includes(spec.id));
  const declared = Object.fromEntries(Object.entries(trial.declared).filter(([id]) => !brings(id)));
  // A client that is served one of the methods has asked for what comes of it.
  let usedIt = false;
  const replay = async (): Promise<Session> => {
    const session = new Session(trial, declared);
    // The probe has judged a refused opening.
    if (!(await session.client()).opening.result) return session;
    await replayCalls(session, spec, calls);
    for (const progress of served) usedIt = (await replayMethod(session, progress)) || usedIt;
    await session.settle(await session.client());
    return session;
  };
  const unwanted = ({ received }: Session): Subject[] => [...received.values()].filter((it) => it.spec === spec);
  if (unwanted(await replay()).length === 0 || !isDeclaredBy(spec, "client")) return;

  // They may have been late messages for the full client. A connection that never had the extension settles it.
  await trial.dialer.close();
  const session = await replay();
  const askedForIt = usedIt || !(await session.isKnownToServer());
  for (const subject of askedForIt ? [] : unwanted(session)) {
    const message = `A client without the extension was sent ${subject.method.name}.`;
    trial.ledger.check(trial.era, [{ ...aboutMethod(subject), rule: usedWithoutDeclaration, message }]);
  }
}

async function replayCalls(session: Session, spec: Extension, calls: Exchange[]): Promise<void> {
  const { trial } = session;
  const place = isDeclaredBy(spec, "client") && (await session.isKnownToServer()) ? mandate(spec) : undefined;
  for (const { method, params } of calls) {
    const exchange = await session.ask(method, params);
    const about = { ...aboutRequest(trial, method), spec, exchange };
    if (place && isServed(exchange) && exchange.result?.isError !== true) {
      const message = "The fallback is reject, but a client without the extension got a tool's result.";
      trial.ledger.check(trial.era, [{ ...about, rule: fallbackNotHonoured, place, message }]);
    }
  }
}

/** Whether the server served it. */
async function replayMethod(session: Session, progress: Progress): Promise<boolean> {
  const { era, ledger } = session.trial;
  const base = baseOf(progress);
  if (!base) return false;
  const exchange = await session.ask(progress.method.name, base.params);
  const fault = (await session.isKnownToServer()) && (await faultWithout(session.trial, progress, exchange));
  const demand = demandToRefuse(progress);
  if (demand) ledger.enforced.add(demand);
  if (fault) ledger.check(era, [{ ...aboutMethod(progress), ...fault, exchange }]);
  else if (isRefusal(exchange)) ledger.check(era, []);
  return isServed(exchange);
}

type Verdict = Pick<Fault, "rule" | "message"> & Partial<Pick<Fault, "place">>;

async function faultWithout(trial: Trial, progress: Progress, exchange: Exchange): Promise<Verdict | undefined> {
  const { spec, method } = progress;
  const lacking = "A client without the extension";
  const named = keysOf(requiredBy(exchange)?.extensions);
  if (!isDeclaredBy(spec, "client")) {
    const message = `The spec doesn't have a client declare the extension, but ${method.name} demands it.`;
    return named.includes(spec.id) ? { rule: declarationDemanded, message } : undefined;
  }
  if (isRefusal(exchange)) {
    const namesOneThatHelps = named.some((id) => Object.hasOwn({ ...trial.advertised, ...trial.declared }, id));
    const message = `The -32021 for ${method.name} doesn't name ${spec.id} in data.requiredCapabilities.extensions.`;
    return named.length === 0 || namesOneThatHelps ? undefined : { rule: malformedRefusal, message };
  }
  const place = demandToRefuse(progress);
  if (isServed(exchange)) {
    const message = `${lacking} got a result for ${method.name}`;
    if (place) return { rule: usedWithoutDeclaration, place, message: `${message}, and must get -32021.` };
    return method.isExact ? { rule: servedWithoutDeclaration, message: `${message}.` } : undefined;
  }
  // The error is about the client, and not about the server's state, only if a client with the extension is served.
  if (!place || !exchange.error || !isServed(await new Session(trial).ask(method.name, exchange.params)))
    return undefined;
  return { rule: malformedRefusal, place, message: `${lacking} must get -32021. Instead ${describeFault(exchange)}.` };
}
