import { describeFault } from "../describe.js";
import { exchangesOf, isRefusal, MAX_PAGES } from "../visit.js";
import type { ProbeRule } from "./rule.js";

export const probeIncomplete: ProbeRule = {
  name: "probe-incomplete",
  level: "warning",
  summary:
    "An answer wasn't checked: the server requires something that the probe could not declare, or a list is very long.",
  reason: "Without a spec the probe can only guess `{}` for an extension's settings. What it never saw may be wrong.",
  example: "initialize answers -32021 to a client that declares the extension with {}",
  remedy: "Give the probe the extension's spec.",
  check: ({ survey }) =>
    exchangesOf(survey.capable).flatMap((exchange) => {
      if (exchange.isCutOff)
        return { message: `Only the first ${MAX_PAGES} pages of ${exchange.method} were checked.` };
      if (!isRefusal(exchange)) return [];
      return {
        message: `${exchange.method} was not checked: ${describeFault(exchange)}.`,
        hint: "Name the required extension's spec on the command line.",
      };
    }),
};
