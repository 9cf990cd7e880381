import { versionOf } from "../../model/identifier.js";
import { demandsOf, exchangesOf, isRefusal, keysOf, type Visit } from "../visit.js";
import type { ProbeRule } from "./rule.js";

export const fallbackNotHonoured: ProbeRule = {
  name: "fallback-not-honoured",
  level: "error",
  summary: "A client without an extension doesn't get the fallback that the spec declares.",
  reason:
    "Under `core`, such a client must be able to connect and list. Under `reject`, it must be told what it lacks, not left to misread results.",
  example: "fallback: core, but initialize answers -32021 to a client without the extension",
  remedy:
    "Serve or refuse the client as the spec says. To require the extension for some tools only, use requiredForTools.",
  check: ({ survey, specs }) =>
    [...survey.without].flatMap(([id, visit]) => {
      const fallback = specs.get(id)?.fallback;
      const message = fallback && (fallback.mode === "core" ? whyNotCore(id, visit) : whyNotReject(id, visit));
      return message ? [{ id, line: fallback.line, message }] : [];
    }),
};

function whyNotCore(id: string, visit: Visit): string | undefined {
  if (!demandsOf(visit).includes(id)) return undefined;
  const refused = exchangesOf(visit).find(isRefusal)?.method;
  return `The fallback is core, but a client without the extension was refused at ${refused}.`;
}

function whyNotReject(id: string, visit: Visit): string | undefined {
  // Another version of the extension does instead, and every client may have server/discover.
  if (keysOf(visit.declared).some((other) => versionOf(other).family === versionOf(id).family)) return undefined;
  if (exchangesOf(visit).some(isRefusal)) return undefined;
  const served = exchangesOf(visit).findLast(({ method, result }) => result && method !== "server/discover");
  return served && `The fallback is reject, but a client without the extension got a result for ${served.method}.`;
}
