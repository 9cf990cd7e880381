import { CODES } from "../../core/errors.js";
import { type Extension, isDeclaredBy } from "../../model/extension.js";
import { familyOf } from "../../model/identifier.js";
import { isJsonObject } from "../../model/json.js";
import type { Dialer } from "../client.js";
import { goesToServer } from "../subjects.js";
import type { Survey } from "../survey.js";
import { advertisementOf } from "../visit.js";
import { requestsFor } from "./requests.js";
import type { Trial } from "./trial.js";

type Plan = Pick<Trial, "era" | "specs" | "declared" | "advertised" | "lists">;

/** Versions of one extension share method names, so each is tested by a client that declares only that one. */
export function plansFor({ era, capable }: Survey, specs: Extension[]): Plan[] {
  const advertisement = advertisementOf(capable);
  const advertised = isJsonObject(advertisement) ? advertisement : {};

  const groups: Trial["specs"][] = [];
  for (const spec of capable.opening.result ? specs : []) {
    if (isDeclaredBy(spec, "server") && !Object.hasOwn(advertised, spec.id)) continue;
    const group = groups.find((others) => others.every((other) => familyOf(other) !== familyOf(spec)));
    if (group) group.push(spec);
    else groups.push([spec]);
  }
  return groups.map((group) => {
    const isRival = (other: string): boolean =>
      group.some((spec) => spec.id !== other && familyOf(spec) === familyOf({ id: other }));
    const declared = Object.fromEntries(Object.entries(capable.declared).filter(([id]) => !isRival(id)));
    return { era, specs: group, declared, advertised, lists: capable.lists };
  });
}

/**
 * The specs of whose requests the server has none in this era. An extension may be defined for one protocol version
 * only, and the SDK advertises it in every era all the same.
 */
export async function withoutMethods(
  dialer: Dialer,
  { era, capable }: Survey,
  specs: Extension[],
): Promise<Extension[]> {
  async function hasNone(spec: Extension): Promise<boolean> {
    const requests = spec.methods.filter((method) => method.kind === "request" && goesToServer(method));
    for (const method of requests) {
      const [params = {}] = requestsFor({ era, seed: 0, config: {} }, { spec, method }).templates;
      const client = await dialer.open(era, capable.declared);
      const { error } = await client.ask(method.name, params, { signal: dialer.patience() });
      if (error?.code !== CODES.methodNotFound) return false;
    }
    return requests.length > 0;
  }
  const found: Extension[] = [];
  for (const spec of specs) if (await hasNone(spec)) found.push(spec);
  return found;
}
