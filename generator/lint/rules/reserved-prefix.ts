import { prefixOf } from "../../model/identifier.js";
import { isForbiddenPrefix, standingOf } from "../repository.js";
import type { LintRule } from "../rule.js";

const OWN_DOMAIN = "Use a domain that you control, reversed, such as com.example.";

export const reservedPrefix: LintRule = {
  name: "reserved-prefix",
  level: "error",
  summary: "An identifier's prefix is reserved for MCP.",
  reason:
    "A prefix whose second label is `modelcontextprotocol` or `mcp` is MCP's. Its own `io.modelcontextprotocol` draws a warning where nothing shows that the document is MCP's or describes one of MCP's extensions.",
  example: "extension: dev.mcp/search",
  remedy: `${OWN_DOMAIN} A description of an official extension should link to the original.`,
  *check(extension, { tree }) {
    const prefix = prefixOf(extension.id);
    const message = `The prefix ${prefix} is reserved for MCP.`;
    if (isForbiddenPrefix(prefix)) yield { message, hint: OWN_DOMAIN };
    else if (standingOf(extension, tree) === "claimed") {
      yield {
        message,
        advisory: true,
        hint: `${OWN_DOMAIN} If this describes an official extension, link to its spec.`,
      };
    }
  },
};
