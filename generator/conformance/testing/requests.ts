import { isJsonObject, type JsonObject } from "../../model/json.js";
import { withoutEnvelope } from "../shapes/misfits.js";
import { onWire, type WireShape } from "../shapes/wire-shape.js";
import type { Subject } from "../subjects.js";
import { replacedIn } from "../values/paths.js";
import { type Random, randomFor } from "../values/random.js";
import { sampleObject } from "../values/sample.js";
import type { Trial } from "./trial.js";

/** The valid params for a method that can be had without asking the server. */
export interface Requests {
  shape: WireShape;
  random: Random;
  /** The smallest first, then the spec's examples, and last one with every optional field. */
  templates: JsonObject[];
}

const MOST_EXAMPLES = 10;

export function requestsFor(
  { era, seed, config }: Pick<Trial, "era" | "seed" | "config">,
  { spec, method }: Subject,
): Requests {
  const shape = onWire(method.params, era, method);
  const random = randomFor(seed, method.name);
  const examples = spec.messageExamples
    .filter((example) => example.method === method.name && example.part === "params")
    .map(({ value }) => value)
    .filter(isJsonObject)
    // An example's `_meta` speaks for another client.
    .map(({ _meta, ...params }) => withoutEnvelope(shape, params))
    .filter((params) => shape.accepts(params))
    .slice(0, MOST_EXAMPLES);
  const [smallest, full] = [false, true].map((isFull) => sampleObject(shape, { random, isFull }));

  const configured = (params: JsonObject): JsonObject => {
    const given = Object.entries(config.values ?? {}).filter(
      ([name]) => shape.fields.has(name) || Object.hasOwn(params, name),
    );
    return given.reduce((params, [name, value]) => {
      const changed = replacedIn(params, [name], value);
      return shape.accepts(changed) ? changed : params;
    }, params);
  };
  const templates = [smallest, ...examples, full].filter((params) => params !== undefined).map(configured);
  return { shape, random, templates: [...new Map(templates.map((it) => [JSON.stringify(it), it])).values()] };
}
