import type { Method, Side } from "../../model/declarations.js";
import type { Extension } from "../../model/extension.js";
import { expression, literal } from "../printer.js";
import type { Sampler } from "./sample.js";

/** Where the spec gives no direction, a request is taken to be the client's and a notification to be either's. */
export function handledBy({ methods }: Extension, side: Side): Method[] {
  return methods.filter(({ from, kind, elsewhere }) => {
    const sender = from ?? (kind === "request" ? "client" : null);
    return !elsewhere && sender !== side;
  });
}

export function handlerLines({ name, kind, when, result }: Method, sample: Sampler): string[] {
  const value = kind === "request" ? sample(result?.schema ?? true, "object") : undefined;
  const answer = value === undefined ? 'throw new Error("Not implemented");' : `return ${expression(value)};`;
  const body = [
    ...(when === null ? [] : [`// Runs only while the setting ${literal(when)} is on.`]),
    ...(kind === "request" ? ["// TODO: answer the request.", answer] : ["// TODO: act on the notification."]),
  ];
  return [`${literal(name)}: async (_params, _context) => {`, ...body.map((line) => `  ${line}`), "},"];
}
