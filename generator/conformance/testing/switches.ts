// A method with `when` is there only if that setting of its receiver is on.
import { getOwn, isJsonObject } from "../../model/json.js";
import type { Exchange } from "../client.js";
import { onWire } from "../shapes/wire-shape.js";
import type { Subject } from "../subjects.js";
import { isSwitchedOn } from "../values/settings.js";
import { isServed, type Progress } from "./reach.js";
import { methodNotAdvertised } from "./rules/method-not-advertised.js";
import { usedWithoutDeclaration } from "./rules/used-without-declaration.js";
import { Session } from "./session.js";
import { aboutMethod, type Trial } from "./trial.js";

export function isOffered({ advertised }: Trial, subject: Subject): boolean {
  return isSwitchedOn(subject, "server", advertised[subject.spec.id]);
}

/** A spec in words may forbid a client to send such a request, so only a method that is written out is tried. */
export async function testServerOff(session: Session, progress: Progress): Promise<void> {
  const { era, ledger } = session.trial;
  const {
    method,
    templates: [params],
  } = progress;
  if (!method.isExact || method.kind !== "request" || !params) return;
  const exchange = await session.ask(method.name, params);
  const message = `The server serves ${method.name}, though its setting ${method.when} is off.`;
  ledger.check(
    era,
    isServed(exchange) ? [{ ...aboutMethod(progress), rule: methodNotAdvertised, message, exchange }] : [],
  );
}

/** Repeats `served` on a new connection, as a client that has switched off a message which the server has sent. */
export async function testClientOff(trial: Trial, subject: Subject, served: Exchange[]): Promise<void> {
  const { spec, method } = subject;
  const settings = getOwn(trial.declared, spec.id);
  if (method.when === null || !isJsonObject(settings)) return;
  const off = { ...settings, [method.when]: false };
  if (!onWire(spec.settings.client, trial.era, spec).accepts(off)) return;

  await trial.dialer.close();
  const session = new Session(trial, { ...trial.declared, [spec.id]: off });
  if (!(await session.isKnownToServer())) return;
  for (const { method, params } of served) await session.ask(method, params);
  await session.settle(await session.client());
  const message = `A client whose setting ${method.when} is off was sent ${method.name}.`;
  const faults = session.received.has(method.name)
    ? [{ ...aboutMethod(subject), rule: usedWithoutDeclaration, message }]
    : [];
  trial.ledger.check(trial.era, faults);
}
