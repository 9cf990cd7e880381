import { setTimeout as delay } from "node:timers/promises";
import { demandToImplement } from "../demands.js";
import { onWire } from "../shapes/wire-shape.js";
import { goesToServer, subjectsOf } from "../subjects.js";
import { randomFor } from "../values/random.js";
import { sampleObject } from "../values/sample.js";
import type { Responder } from "../wire/connection.js";
import { callTools, judgeLists, noteUnseenResultTypes, readResources, subscribe } from "./calls.js";
import { exercise } from "./exercise.js";
import { sendExtras } from "./extras.js";
import { testWithout } from "./negotiation.js";
import { testNotification } from "./notify.js";
import { baseOf, isHopeless, lookAgain, type Progress, tryKnown, tryMadeUp } from "./reach.js";
import { explainUnserved, noteUndeclaredError } from "./refusals.js";
import { requestsFor } from "./requests.js";
import { Session } from "./session.js";
import { isOffered, testClientOff, testServerOff } from "./switches.js";
import type { Trial } from "./trial.js";

/** How long notifications get to arrive after the last request. */
const LAST_WORDS_MS = 50;

/** Tests the server as a client with the extensions, and then as one without each. */
export async function runTrial(trial: Trial): Promise<void> {
  trial.dialer.respond = responderFor(trial);
  const session = new Session(trial);
  const all = subjectsOf(trial)
    .filter(({ method }) => goesToServer(method))
    .map((subject): Progress => ({ ...subject, ...requestsFor(trial, subject), attempts: [] }));
  const offered = all.filter((progress) => isOffered(trial, progress));
  const requests = offered.filter(({ method }) => method.kind === "request");
  const notifications = offered.filter(({ method }) => method.kind === "notification" && method.from === "client");

  judgeLists(trial);
  await readResources(session);
  const calls = await callTools(session);
  for (const call of calls) await sendExtras(session, call);
  const listening = new AbortController();
  try {
    await subscribe(session, listening.signal);
    await testRequests(session, requests);
    for (const progress of notifications) await testNotification(session, progress);
    for (const progress of all.filter((it) => !offered.includes(it))) await testServerOff(session, progress);
    if (subjectsOf(trial).some(({ method }) => method.from === "server")) await delay(LAST_WORDS_MS);
    session.hear(await session.client());
  } finally {
    listening.abort();
  }
  noteUnseenResultTypes(trial);
  for (const spec of trial.specs) await testWithout(trial, spec, requests, calls);
  const served = [...calls, ...requests.flatMap((progress) => baseOf(progress)?.exchange ?? [])];
  for (const subject of session.received.values()) await testClientOff(trial, subject, served);
}

/** One method's result may hold what another needs, so those that were refused are tried again while any gets further. */
async function testRequests(session: Session, methods: Progress[]): Promise<void> {
  for (const progress of methods) await tryMadeUp(session, progress);
  let waiting = methods;
  for (let before = Infinity; waiting.length > 0 && waiting.length < before; ) {
    const isRetry = before !== Infinity;
    before = waiting.length;
    for (const progress of waiting.filter((it) => !isHopeless(it))) {
      if (isRetry) await tryMadeUp(session, progress);
      await tryKnown(session, progress);
      const base = baseOf(progress);
      if (base) await exercise(session, progress, base);
    }
    waiting = waiting.filter((progress) => !baseOf(progress));
  }
  for (const progress of methods) await conclude(session, progress);
}

async function conclude(session: Session, progress: Progress): Promise<void> {
  for (const { exchange } of progress.attempts) noteUndeclaredError(session, progress, exchange);
  if (!baseOf(progress)) return explainUnserved(session, progress);
  const demand = demandToImplement(progress);
  if (demand) session.trial.ledger.enforced.add(demand);
  if (isHopeless(progress)) return;
  await lookAgain(session, progress);
}

/** The client serves the requests that the specs let a server send, since a handler may wait for one. */
function responderFor(trial: Trial): Responder {
  return (name) => {
    const method = subjectsOf(trial).find((subject) => subject.method.name === name)?.method;
    const sampling = { random: randomFor(trial.seed, name), isFull: false };
    return method && method.from !== "client"
      ? sampleObject(onWire(method.result, trial.era, method), sampling)
      : undefined;
  };
}
