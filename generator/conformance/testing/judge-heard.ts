import { ExtgenError } from "../../model/error.js";
import { isJsonObject, type JsonObject } from "../../model/json.js";
import { quote } from "../describe.js";
import { messageCarriers } from "../shapes/meta.js";
import { messageMisfits } from "../shapes/misfits.js";
import { onWire } from "../shapes/wire-shape.js";
import { type Subject, subjectsOf } from "../subjects.js";
import { isTooDeep } from "../wire/connection.js";
import { judgeMeta } from "./judge-meta.js";
import type { Fault } from "./ledger.js";
import { messageInvalid } from "./rules/message-invalid.js";
import { stdoutNotJson } from "./rules/stdout-not-json.js";
import { aboutMethod, type Trial } from "./trial.js";

/** The method of a spec that a message from the server has. */
export function subjectOf(trial: Trial, message: JsonObject | string): Subject | undefined {
  return isJsonObject(message) ? subjectsOf(trial).find(({ method }) => method.name === message.method) : undefined;
}

/** What is wrong with something that the server sent of its own accord. */
export function judgeHeard(trial: Trial, heard: JsonObject | string): Fault[] {
  if (typeof heard === "string") {
    const [spec] = trial.specs;
    return [
      { rule: stdoutNotJson, spec, place: spec, subject: "stdout", message: `The server printed ${quote(heard)}.` },
    ];
  }
  if (isTooDeep(heard)) throw new ExtgenError("The server sent a message that is nested too deeply to be checked.");
  const name = String(heard.method);
  const meta = judgeMeta(trial, { value: heard.params, carriers: messageCarriers("params", name), label: name });
  const subject = subjectOf(trial, heard);
  return subject ? [...judgeMessage(trial, subject, heard), ...meta] : meta;
}

function judgeMessage({ era, ledger }: Trial, subject: Subject, heard: JsonObject): Fault[] {
  const { method } = subject;
  const { id, params = {} } = heard;
  const about = { ...aboutMethod(subject), rule: messageInvalid };
  const sent = `The server sent ${method.name} ${quote(params, 200)}`;
  ledger.examined.add(method.name);
  if (method.from === "client") return [{ ...about, message: `${sent}, which only a client sends.` }];
  if ((id === undefined) !== (method.kind === "notification")) {
    return [
      { ...about, message: `${sent} ${id === undefined ? "without" : "with"} an id, but it is a ${method.kind}.` },
    ];
  }
  if (!isJsonObject(params)) return [{ ...about, message: `${sent}, but params are an object.` }];
  return messageMisfits(onWire(method.params, era, method), params).map(({ pointer, clause, ...place }) => ({
    ...about,
    place,
    pointer,
    subject: `params=${method.name}`,
    message: `${sent}, in which ${clause}.`,
  }));
}
