import { isJsonObject } from "../../model/json.js";
import type { Exchange } from "../client.js";
import { describeFault, quote } from "../describe.js";
import type { Era } from "../protocol.js";
import { type Survey, visitsOf } from "../survey.js";
import { exchangesOf, isRefusal, keysOf, requiredBy } from "../visit.js";
import type { ProbeRule } from "./rule.js";

export const malformedRefusal: ProbeRule = {
  name: "malformed-refusal",
  level: "error",
  summary: "A server turns away a client that lacks an extension, but not with a well-formed error -32021.",
  reason: "The code and data.requiredCapabilities are how a client learns what it is missing.",
  example: '{ "code": -32600, "message": "search is required" }',
  remedy:
    'Answer { "code": -32021, "message": …, "data": { "requiredCapabilities": { "extensions": { ID: {} } } } }, with HTTP status 400 from 2026-07-28 on. Always answer server/discover.',
  check: ({ survey }) =>
    visitsOf(survey)
      .flatMap(exchangesOf)
      .flatMap((exchange) => {
        const message = isRefusal(exchange) ? flawOfRefusal(exchange, survey.era) : refusalInDisguise(exchange, survey);
        return message ? [{ message }] : [];
      }),
};

export function flawOfRefusal(exchange: Exchange, era: Era): string | undefined {
  const { method, error } = exchange;
  const required = requiredBy(exchange);
  const { extensions = {}, ...core } = required ?? {};
  if (!isJsonObject(extensions) || !Object.values(extensions).every(isJsonObject)) {
    return `The -32021 for ${method} requires the extensions ${quote(extensions)}, which is not a map of objects.`;
  }
  if (keysOf(extensions).length + keysOf(core).length === 0) {
    return `The -32021 for ${method} names nothing in data.requiredCapabilities: its data is ${quote(error?.data)}.`;
  }
  if (method === "server/discover") return "server/discover is refused, which clients take for a version mismatch.";
  const status = error?.httpStatus ?? 400;
  return era === "modern" && status !== 400
    ? `The -32021 for ${method} has HTTP status ${status}, not 400.`
    : undefined;
}

/** Any other failure is a refusal too if the same request works for a client with the extensions. */
function refusalInDisguise(exchange: Exchange, { capable }: Survey): string | undefined {
  const { method, result } = exchange;
  const comparable = exchangesOf(capable).filter((other) => other.method === method);
  if (result || comparable.length === 0 || !comparable.every((other) => other.result)) return undefined;
  return `${method} fails only for a client that lacks an extension, and not with -32021: ${describeFault(exchange)}.`;
}
