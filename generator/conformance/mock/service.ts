import { CODES } from "../../core/errors.js";
import type { TestConfig } from "../../model/config.js";
import type { Method } from "../../model/declarations.js";
import { type Extension, isDeclaredBy } from "../../model/extension.js";
import type { JsonObject } from "../../model/json.js";
import { demandForUnknown } from "../demands.js";
import type { Era } from "../protocol.js";
import { lacks } from "../shapes/declared.js";
import { messageCarriers } from "../shapes/meta.js";
import { onWire } from "../shapes/wire-shape.js";
import { type Subject, subjectsOf } from "../subjects.js";
import { nameAt, valueIn } from "../values/paths.js";
import { settingsFor } from "../values/settings.js";
import { soleName } from "../values/slots.js";
import { Answers } from "./answers.js";
import { coreHandlers } from "./core.js";
import { metaFor } from "./meta.js";
import { Names } from "./names.js";
import { Mistake, Refusal, type Request } from "./request.js";
import { vetExtras, vetMandatory, vetMethod } from "./vetting.js";

export interface ServiceOptions {
  /** One edition of each. */
  specs: Extension[];
  config: TestConfig;
  seed: number;
}

const UNCACHED = { ttlMs: 0, cacheScope: "private" };

/** What the mock offers after the opening, in either era and on any transport. */
export class Service {
  readonly specs: Extension[];
  readonly capabilities: JsonObject;
  readonly #seed: number;
  readonly #names: Names;
  readonly #answers: Answers;
  readonly #core: ReturnType<typeof coreHandlers>;

  constructor({ specs, config, seed }: ServiceOptions) {
    const advertised = specs.filter((spec) => isDeclaredBy(spec, "server"));
    const extensions = Object.fromEntries(advertised.map((spec) => [spec.id, settingsFor(spec, "server")]));
    this.specs = specs;
    this.capabilities = { tools: {}, prompts: {}, resources: {}, extensions };
    this.#seed = seed;
    this.#names = new Names(specs, config);
    this.#answers = new Answers(specs, seed);
    this.#core = coreHandlers(specs, this.#answers, config, seed);
  }

  /** The result of a request. Throws a `Mistake` if the client made one. */
  answer(request: Request): JsonObject {
    const own = this.#vet(request, "request");
    const result = own ? this.#answerOwn(own, request) : this.#answerCore(request);
    this.#names.add(result);
    return result;
  }

  #answerOwn({ spec, method }: Subject, { params, era }: Request): JsonObject {
    const demand = demandForUnknown({ spec, method });
    const path = demand && soleName(onWire(method.params, era, method), params);
    if (path && !this.#names.has(valueIn(params, path)))
      throw new Refusal(demand.code, `There is no such ${nameAt(path)}.`);
    const result = this.#answers.toRequest(spec, method, params, era);
    if (!result) throw new Error(`No value could be made that fits the spec's result of ${method.name}.`);
    const meta = metaFor([spec], messageCarriers("result", method.name), era, this.#seed);
    return { ...cachingFor(method, result, era), ...result, ...meta };
  }

  /** Takes a notification. Throws a `Mistake` if the client made one. */
  take(request: Request): void {
    this.#vet(request, "notification");
  }

  /** The spec's method that a message is for. Among versions of an extension, that of one which the client declared. */
  #vet(request: Request, kind: Method["kind"]): Subject | undefined {
    const defining = subjectsOf(this).filter(({ method }) => method.name === request.method);
    const own = defining.find(({ spec }) => !lacks(request.declared, spec)) ?? defining[0];
    if (own) vetMethod(own, request, kind);
    vetExtras(this.specs, request);
    return own;
  }

  #answerCore(request: Request): JsonObject {
    const { method, era } = request;
    const handler = this.#core.get(method);
    if (!handler) throw new Mistake(CODES.methodNotFound, `No spec has a method ${method}.`);
    vetMandatory(this.specs, request);
    return { ...(era === "modern" && /\/(?:list|read)$/.test(method) && UNCACHED), ...handler(request) };
  }
}

/** A spec in words may take over the core protocol's caching fields for its reads without listing them. */
function cachingFor(method: Method, result: JsonObject, era: Era): JsonObject {
  const isRead = /\/(?:list|get|read)$/.test(method.name) && !method.isExact && !("ttlMs" in result);
  return era === "modern" && isRead && onWire(method.result, era, method).accepts({ ...UNCACHED, ...result })
    ? UNCACHED
    : {};
}
