// Each of these throws a `Mistake` for what a client got wrong.

import { CODES } from "../../core/errors.js";
import { additionKey, type Method } from "../../model/declarations.js";
import { type Extension, isDeclaredBy } from "../../model/extension.js";
import { versionOf } from "../../model/identifier.js";
import { getOwn } from "../../model/json.js";
import { demandToRefuse } from "../demands.js";
import { addedMisfits, additionsTo } from "../shapes/additions.js";
import { lacks } from "../shapes/declared.js";
import { messageCarriers, metaIn } from "../shapes/meta.js";
import { type Misfit, messageMisfits, misfitsOf } from "../shapes/misfits.js";
import { onWire } from "../shapes/wire-shape.js";
import type { Subject } from "../subjects.js";
import { Mistake, type Request, undeclared } from "./request.js";

export function vetSettings(specs: Extension[], { declared, era }: Request): void {
  for (const spec of specs) {
    const settings = getOwn(declared, spec.id);
    const misfits = settings === undefined ? [] : misfitsOf(onWire(spec.settings.client, era, spec), settings);
    refuseFor(misfits, spec, "client", "the client's settings");
  }
}

/** Under `fallback: reject`, any version of the extension will do. */
export function vetMandatory(specs: Extension[], { method, declared }: Request): void {
  const families = Object.keys(declared).map((id) => versionOf(id).family);
  for (const spec of specs) {
    if (spec.fallback?.mode !== "reject" || !isDeclaredBy(spec, "client")) continue;
    if (!families.includes(versionOf(spec.id).family))
      throw undeclared({ spec, place: spec.fallback, subject: method }, method);
  }
}

/** The specs' `_meta` keys on any request, and the fields that they add to a core one. */
export function vetExtras(specs: Extension[], { method, params, era, declared }: Request): void {
  for (const spec of specs) {
    for (const [key, misfits] of metaIn(params, spec, messageCarriers("params", method), era)) {
      refuseFor(misfits, spec, `meta=${key}`, `the _meta key ${key} of ${method}`);
    }
    for (const addition of lacks(declared, spec) ? [] : additionsTo(spec, "params", method)) {
      const isUsed = Object.keys(params).some((key) => onWire(addition.shape, era, addition).fields.has(key));
      if (isUsed)
        refuseFor(addedMisfits(addition, params, era), spec, additionKey(addition), `the params of ${method}`);
    }
  }
}

export function vetMethod({ spec, method }: Subject, request: Request, kind: Method["kind"]): void {
  const { name } = method;
  const blame = { spec, place: method, subject: name };
  if (method.elsewhere) throw new Mistake(CODES.methodNotFound, `${name} is never sent to the MCP server.`, blame);
  if (method.from === "server") throw new Mistake(CODES.methodNotFound, `Only a server sends ${name}.`, blame);
  if (method.kind !== kind) {
    const message = `${name} is a ${method.kind}, so it must have ${kind === "request" ? "no" : "an"} id.`;
    throw new Mistake(CODES.invalidRequest, message, blame);
  }
  // A spec in words often doesn't say whether a client must declare the extension.
  const demand = demandToRefuse({ spec, method }) ?? (method.isExact ? method : undefined);
  if (demand && lacks(request.declared, spec)) throw undeclared({ ...blame, place: demand }, name);
  const misfits = messageMisfits(onWire(method.params, request.era, method), request.params);
  refuseFor(misfits, spec, `params=${name}`, `the params of ${name}`);
}

function refuseFor(misfits: Misfit[], spec: Extension, subject: string, where: string): void {
  const [first] = misfits;
  if (!first) return;
  const clauses = misfits.slice(0, 3).map(({ clause }) => clause);
  throw new Mistake(CODES.invalidParams, `In ${where}, ${clauses.join("; ")}.`, { spec, place: first, subject });
}
