import { CORE_TYPES } from "../../core/types.js";
import type { Json, Schema } from "../../model/json.js";
import { type SchemaIssue, schemaIssues } from "../../schema/evaluate.js";
import { withRefs } from "../../schema/link.js";
import { refTo } from "../../schema/refs.js";

let definitions: Record<string, Schema> | undefined;

/** How a value fails the core protocol's type of this name. */
export function coreIssues(name: string, value: Json): SchemaIssue[] {
  definitions ??= Object.fromEntries(
    Object.entries(CORE_TYPES).map(([name, schema]) => [
      name,
      withRefs(schema, (ref) => refTo(ref.replace("mcp:", ""))),
    ]),
  );
  return schemaIssues({ $ref: refTo(name), $defs: definitions }, value);
}

/** What the modern era adds to a result that may be cached. */
export const CACHEABLE: Schema = {
  required: ["resultType", "ttlMs", "cacheScope"],
  properties: {
    resultType: { const: "complete" },
    ttlMs: { type: "integer", minimum: 0 },
    cacheScope: { enum: ["public", "private"] },
  },
};
