import { CODES } from "../../core/errors.js";
import type { Exchange } from "../client.js";
import { describeFault } from "../describe.js";
import { exchangesOf, isRefusal } from "../visit.js";
import type { ProbeRule } from "./rule.js";

export const requestFailed: ProbeRule = {
  name: "request-failed",
  level: "error",
  summary: "A server fails to open a connection, or to list what it offers, for a client with its extensions.",
  reason: "Such a client can't use the server, and the probe can't check an answer that it didn't get.",
  example: "capabilities has tools, but tools/list answers error -32603",
  remedy: "Mend the request, or stop advertising the capability.",
  check: ({ survey }) =>
    exchangesOf(survey.capable)
      .filter((exchange) => !exchange.result && !isRefusal(exchange) && !lacksTemplates(exchange))
      .map((exchange) => ({ message: `${exchange.method} failed: ${describeFault(exchange)}.` })),
};

/** Many servers with resources have no templates, and no handler for them. */
function lacksTemplates({ method, error }: Exchange): boolean {
  return method === "resources/templates/list" && error?.code === CODES.methodNotFound;
}
