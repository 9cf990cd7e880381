import { isDeepStrictEqual } from "node:util";
import type { Method } from "../../model/declarations.js";
import type { Extension } from "../../model/extension.js";
import { isJsonObject, type Json, type JsonObject } from "../../model/json.js";
import type { Place } from "../../model/place.js";
import type { Shape } from "../../model/shape.js";
import { childValue } from "../../schema/pointer.js";
import type { Era } from "../protocol.js";
import { withoutEnvelope } from "../shapes/misfits.js";
import { onWire, type WireShape } from "../shapes/wire-shape.js";
import { nodesOf, type Path, replacedIn } from "../values/paths.js";
import { randomFor } from "../values/random.js";
import { sampleObject } from "../values/sample.js";
import { slotsIn } from "../values/slots.js";
import { Entities } from "./entities.js";
import { Files } from "./files.js";
import { remember } from "./remember.js";

/** A result that a spec shows, with the request that stands before it. */
interface Shown {
  params: Json | undefined;
  result: JsonObject;
}

/** Makes results from the specs' examples where they fit, and otherwise from their shapes. */
export class Answers {
  readonly files: Files = new Files();
  readonly #seed: number;
  readonly #entities = new Entities();
  /** How often each request has come. */
  readonly #counts = new Map<string, number>();

  constructor(specs: Extension[], seed: number) {
    for (const { part, value } of specs.flatMap((spec) => spec.messageExamples))
      if (part === "result") this.#entities.add(value);
    this.#seed = seed;
  }

  /** A request that comes again gets the next example, and in the end stays at the last: a task that is polled finishes. */
  toRequest(spec: Extension, method: Method, params: JsonObject, era: Era): JsonObject | undefined {
    const { _meta, ...asked } = params;
    const shape = onWire(method.result, era, method);
    const all = shownResults(spec, method.name, "complete");
    const matching = all.filter((shown) => isDeepStrictEqual(shown.params, asked));
    const examples = matching.length > 0 ? matching : all;
    const key = JSON.stringify([method.name, asked]);
    const count = this.#counts.get(key) ?? 0;
    remember(this.#counts, key, count + 1);

    const made = this.#make(shape, method.name, examples[Math.min(count, examples.length - 1)]?.result);
    if (!made) return undefined;
    const named = slotsIn(onWire(method.params, era, method), asked).flatMap(([name, ...rest]) =>
      rest.length === 0 ? String(name) : [],
    );
    const toFit = matching.length > 0 ? [] : named;
    const result = toFit.reduce((result, name) => this.#about(shape, result, name, asked[name] ?? null), made);
    return this.#give(shape, result);
  }

  /** A result of one of the types that a spec adds to a core method, or other things that have a shape and maybe an example. */
  ofShape(shape: Shape | null, place: Place, topic: string, era: Era, example?: Json): JsonObject | undefined {
    const wire = onWire(shape, era, place);
    const made = this.#make(wire, topic, example);
    return made && this.#give(wire, made);
  }

  #make(shape: WireShape, topic: string, example: Json | undefined): JsonObject | undefined {
    const like = isJsonObject(example) ? withoutEnvelope(shape, example) : undefined;
    const made = sampleObject(shape, { random: randomFor(this.#seed, topic), isFull: true }, like);
    // There is only one page.
    return made && ifValid(shape, replacedIn(made, ["nextCursor"], undefined), made);
  }

  /** Makes a result be about what was asked for: the object with that field becomes the one given before, or takes the value. */
  #about(shape: WireShape, result: JsonObject, name: string, value: Json): JsonObject {
    const isOutsideLists = (path: Path): boolean => path.every((key) => typeof key === "string");
    const [path, holder] =
      nodesOf(result).find(([path, node]) => isOutsideLists(path) && childValue(node, name) !== undefined) ?? [];
    if (!path || !isJsonObject(holder)) return result;
    // A result that is the thing itself follows the examples, which may show it changing.
    const known = path.length > 0 ? this.#entities.find(name, value, holder) : undefined;
    if (known) return this.#make(shape, name, replacedIn(result, path, known)) ?? result;
    return ifValid(shape, replacedIn(result, [...path, name], value), result);
  }

  #give(shape: WireShape, made: JsonObject): JsonObject {
    const result = ifValid(shape, this.files.describedTruly(made), made);
    this.#entities.add(result);
    return result;
  }
}

/** The spec's results of one type for a method, in document order. */
export function shownResults({ messageExamples }: Extension, method: string, resultType: string): Shown[] {
  const own = messageExamples.filter((example) => example.method === method);
  return own.flatMap(({ part, value }, at) => {
    if (part !== "result" || !isJsonObject(value) || (value.resultType ?? "complete") !== resultType) return [];
    const request = own.slice(0, at).findLast((example) => example.part === "params")?.value;
    const { _meta, ...result } = value;
    return { params: isJsonObject(request) ? replacedIn(request, ["_meta"], undefined) : undefined, result };
  });
}

function ifValid(shape: WireShape, changed: JsonObject, original: JsonObject): JsonObject {
  return shape.accepts(changed) ? changed : original;
}
