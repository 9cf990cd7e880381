import type { Rule } from "../../../model/finding.js";

export const declarationDemanded: Rule = {
  name: "declaration-demanded",
  level: "error",
  summary: "A server answers -32021 to a client that has declared all that the spec asks of it.",
  reason: "That client has no way to use the extension.",
  example: "declaredBy: server, but skills/list answers -32021 to a client without the extension",
  remedy: "Serve the client. In the modern era, read its capabilities from each request's _meta.",
};
