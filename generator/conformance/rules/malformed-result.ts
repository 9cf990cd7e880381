import { groupBy } from "../../model/collections.js";
import { type SchemaIssue, schemaIssues } from "../../schema/evaluate.js";
import type { Exchange } from "../client.js";
import { describeIssue } from "../describe.js";
import { type Era, LISTS } from "../protocol.js";
import { CACHEABLE, coreIssues } from "../shapes/core.js";
import { visitsOf } from "../survey.js";
import { exchangesOf } from "../visit.js";
import type { ProbeRule } from "./rule.js";

/** Icons and advertisements have rules of their own, and clients overlook a malformed `serverInfo` in `_meta`. */
const JUDGED_ELSEWHERE = /^\/(?:serverInfo|\w+\/\d+)\/icons\b|^\/capabilities\/extensions\b|^\/_meta\//;

export const malformedResult: ProbeRule = {
  name: "malformed-result",
  level: "error",
  summary: "A server's capabilities or one of its lists doesn't have the core protocol's shape.",
  reason: "An SDK client refuses the whole handshake or the whole list.",
  example: '{ "resources": null }',
  remedy: "Send an empty list as [], and leave out an optional field that has no value.",
  check: ({ survey }) =>
    visitsOf(survey).flatMap((visit) => {
      const faults = exchangesOf(visit).flatMap((exchange) =>
        issuesOf(exchange, survey.era)
          .filter(({ pointer }) => !JUDGED_ELSEWHERE.test(pointer))
          .map((issue) => ({
            kind: exchange.method + issue.pointer.replace(/\/\d+/g, "/*") + issue.message,
            message: `In the result of ${exchange.method}, ${describeIssue(issue, exchange.result)}.`,
          })),
      );
      // A fault that every item of a list has is one finding.
      return [...groupBy(faults, ({ kind }) => kind).values()].flatMap(([first]) =>
        first ? { message: first.message } : [],
      );
    }),
};

function issuesOf({ method, result }: Exchange, era: Era): SchemaIssue[] {
  if (!result) return [];
  const list = LISTS.find((list) => list.method === method);
  if (!list) return coreIssues(era === "modern" ? "DiscoverResult" : "InitializeResult", result);
  return [...coreIssues(list.type, result), ...(era === "modern" ? schemaIssues(CACHEABLE, result) : [])];
}
