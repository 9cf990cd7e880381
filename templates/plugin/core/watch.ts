// Checks what the extension adds to the core requests that this side receives, and to its answers.
import type { Side } from "../../guards.js";
import { standsOn } from "../../meta.js";
import { type Fields, isFields } from "../../values.js";
import { type Definition, familyOf, otherSide } from "../definition.js";
import { unsupported } from "../errors.js";
import type { Installation } from "../installation.js";
import { resultTypeOf } from "../messages.js";
import { revisionFor, revisionsOf } from "../revisions.js";
import { contextOf, type SdkContext, sideOf } from "../sdk.js";
import { sharedList } from "../shared.js";
import { hasDeclared, peerSupport } from "../support.js";
import { addedFields, additionTo, validCore } from "./issues.js";
import { LISTS, RECEIVED_BY } from "./methods.js";
import { validOwnResult } from "./results.js";

/** One version of an extension, for one core request. `params` and `result` throw if theirs is invalid. */
interface Watcher {
  isAgreed(ctx: SdkContext): boolean;
  params(params: Fields, ctx: SdkContext): unknown;
  result(result: unknown, ctx: SdkContext): unknown;
}

/** The params of the requests in progress, by their abort signal: the SDK gives a tool's callback only a part. */
const paramsBySignal = new WeakMap<object, Fields>();

/** The core requests that `side` receives and that the extension says something about. */
export function coreRequestsOf(definition: Definition, side: Side): string[] {
  const speaksOf = ({ meta, additions, resultTypes }: Definition, method: string): boolean => {
    const carriers = [`params:${method}`, `result:${method}`, LISTS[method]?.carrier ?? []].flat();
    const hasKey = meta.some((key) => carriers.some((carrier) => standsOn(key, carrier)));
    return hasKey || [...additions, ...resultTypes].some((it) => it.method === method);
  };
  return RECEIVED_BY[side].filter((method) => revisionsOf(definition).some((revision) => speaksOf(revision, method)));
}

export function watchCore(installation: Installation, method: string): void {
  const watchers = sharedList<Watcher>(installation.endpoint, `core ${familyOf(installation.definition)} ${method}`);
  watchers.push(watcherOf(installation, method));
  if (watchers.length > 1) return;
  installation.use(method, async (request, ctx, next) => {
    // Of several versions, those count that the peer declared, and a message has to suit one of them.
    const agreed = watchers.length > 1 ? watchers.filter((watcher) => watcher.isAgreed(ctx)) : [];
    const versions = agreed.length > 0 ? agreed : watchers;
    firstToAccept(versions, (watcher) => watcher.params(request.params ?? {}, ctx));
    const result = await next(request, ctx);
    return firstToAccept(versions, (watcher) => watcher.result(result, ctx));
  });
}

function firstToAccept(watchers: Watcher[], check: (watcher: Watcher) => unknown): unknown {
  const errors: unknown[] = [];
  for (const watcher of watchers) {
    try {
      return check(watcher);
    } catch (error) {
      errors.push(error);
    }
  }
  throw errors[0];
}

function watcherOf({ definition: spanned, endpoint }: Installation, method: string): Watcher {
  const peer = otherSide(sideOf(endpoint));
  const isAgreed = (ctx: SdkContext): boolean => peerSupport(spanned, endpoint, ctx).status === "supported";
  return {
    isAgreed,
    params(params, ctx) {
      const definition = revisionFor(spanned, endpoint, ctx);
      const checked = validCore(definition, "params", method, params, () => isAgreed(ctx));
      if (definition.additions.length > 0) paramsBySignal.set(contextOf(ctx).mcpReq.signal, checked);
    },
    result(result, ctx) {
      const definition = revisionFor(spanned, endpoint, ctx);
      const own = resultTypeOf(definition, method, result);
      if (own) {
        const support = peerSupport(definition, endpoint, ctx);
        if (!hasDeclared(definition, peer, support)) throw unsupported(definition, peer, support);
        return validOwnResult(definition, own, result as Fields);
      }
      // Neither a request for input nor a tool's failure has the fields that a result is required to have.
      const isFinal = isFields(result) && (result.resultType ?? "complete") === "complete" && result.isError !== true;
      return validCore(definition, "result", method, result, () => isFinal && isAgreed(ctx));
    },
  };
}

/** The fields that the extension adds to the request that `ctx` belongs to, which the plugin has validated. */
export function addedParams(definition: Definition, ctx: SdkContext, method: string): Fields {
  const params = paramsBySignal.get(contextOf(ctx).mcpReq.signal);
  const additions = revisionsOf(definition).flatMap((revision) => additionTo(revision, method, "params") ?? []);
  return Object.assign({}, ...additions.map((addition) => addedFields(addition, params)));
}
