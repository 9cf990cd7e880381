import { nameOf } from "../model/identifier.js";

const FENCE = "```";

/** A spec in the declared form that passes lint, for its author to rewrite. */
export function specText(id: string): string {
  return `---
extension: ${id}
fallback: core
---

# ${titleOf(id)}

<!-- Say what the extension adds to MCP, and for whom. -->

The key words MUST, MUST NOT, SHOULD, SHOULD NOT and MAY are to be interpreted as described in BCP 14.

## Negotiation

A client or server that supports this extension MUST list it in its capabilities:

${FENCE}json
{ "capabilities": { "extensions": { "${id}": {} } } }
${FENCE}

## Settings

<!-- Leave both objects open, so that optional fields can be added under this identifier. -->

${FENCE}json settings=client
{ "type": "object", "properties": {} }
${FENCE}

${FENCE}json settings=server
{ "type": "object", "properties": {} }
${FENCE}

<!-- For each method, add a json block labelled params=METHOD and, unless it is a notification, one labelled result=METHOD. -->

## Fallback

When its peer lacks this extension, an implementation MUST keep to the core protocol.

## Versioning

The identifier is the version. Optional fields may be added under it, and a breaking change takes a new one.
`;
}

/** The notice that SEP-2133 asks of an experimental extension. */
export function experimentalReadme(id: string): string {
  return `# ${titleOf(id)}

This extension is experimental. It may change or be withdrawn.

Working group: (name the working group or interest group that looks after it)
`;
}

function titleOf(id: string): string {
  return nameOf(id)
    .replace(/[-_.]+/g, " ")
    .replace(/^./, (first) => first.toUpperCase());
}
