import { additionKey } from "../../model/declarations.js";
import type { Extension } from "../../model/extension.js";
import type { Json } from "../../model/json.js";
import type { Place } from "../../model/place.js";
import type { Part } from "../../schema/fields.js";
import type { Exchange } from "../client.js";
import { quote } from "../describe.js";
import { additionsTo } from "../shapes/additions.js";
import { messageCarriers, placedOn } from "../shapes/meta.js";
import { onWire, type WireShape } from "../shapes/wire-shape.js";
import { OF_OTHER_TYPES } from "../values/invalid.js";
import { nameAt, type Path, replacedIn } from "../values/paths.js";
import { randomFor } from "../values/random.js";
import { sample } from "../values/sample.js";
import { isServed } from "./reach.js";
import { invalidExtraAccepted } from "./rules/invalid-extra-accepted.js";
import type { Session } from "./session.js";
import type { Trial } from "./trial.js";

/** A `_meta` key or a field that a spec adds to a request. */
interface Extra {
  spec: Extension;
  place: Place;
  subject: string;
  path: Path;
  shape: WireShape;
  parts: Part[];
}

/** Repeats a request that was served with each extra, valid and invalid. One may ask for more in the result. */
export async function sendExtras(session: Session, { method, params }: Exchange): Promise<void> {
  const { trial } = session;
  for (const { path, shape, parts, ...about } of trial.specs.flatMap((spec) => extrasOf(trial, spec, method))) {
    const random = randomFor(trial.seed, about.subject);
    const send = (value: Json): Promise<Exchange> => session.ask(method, replacedIn(params, path, value));
    const valid = sample(shape, { parts, name: nameAt(path) }, { random, isFull: true });
    const invalid = OF_OTHER_TYPES.find((value) => !shape.accepts(value, parts));
    if (valid === undefined || !isServed(await send(valid)) || invalid === undefined) continue;
    const exchange = await send(invalid);
    const message = `The server gave a result for ${method} although ${nameAt(path)} was ${quote(invalid)}.`;
    const isTaken = isServed(exchange) && exchange.result?.isError !== true;
    const fault = { ...about, rule: invalidExtraAccepted, variety: `${method} ${nameAt(path)}`, message, exchange };
    if (isTaken) trial.ledger.note(trial.era, fault);
    else if (!exchange.failure) trial.ledger.check(trial.era, []);
  }
}

function extrasOf({ era }: Trial, spec: Extension, method: string): Extra[] {
  const keys = placedOn(spec, messageCarriers("params", method)).map((declared): Extra => {
    const shape = onWire(declared.shape, era, declared);
    const { key } = declared;
    return { spec, place: declared, subject: `meta=${key}`, path: ["_meta", key], shape, parts: [shape.root] };
  });
  const fields = additionsTo(spec, "params", method).flatMap((addition) => {
    const shape = onWire(addition.shape, era, addition);
    const about = { spec, place: addition, subject: additionKey(addition), shape };
    // The config says which tool is called, and with what.
    const added = [...shape.fields.keys()].filter((name) => !["name", "arguments", "_meta"].includes(name));
    return added.map((name): Extra => ({ ...about, path: [name], parts: shape.child([shape.root], name) }));
  });
  return [...keys, ...fields];
}
