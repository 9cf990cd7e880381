import * as core from "@modelcontextprotocol/core";
import { registry, toJSONSchema, type ZodType } from "zod";
import type { JsonObject } from "../model/json.js";

// The build replaces this module with its result, so that extgen runs without the SDK.

function fromSdk(): Record<string, JsonObject> {
  const named = registry<{ id: string }>();
  for (const [name, schema] of Object.entries(core as unknown as Record<string, ZodType>)) {
    if (name.endsWith("Schema") && !named.has(schema)) named.add(schema, { id: name.replace(/Schema$/, "") });
  }
  const { schemas } = toJSONSchema(named, { io: "input", unrepresentable: "any", uri: (name) => `mcp:${name}` });
  return Object.fromEntries(
    Object.entries(schemas).map(([name, { $schema, $id, ...schema }]) => [name, schema as JsonObject]),
  );
}

/** The types of the core protocol, by name. They refer to each other as `mcp:NAME`. */
export const CORE_TYPES: Readonly<Record<string, JsonObject>> = fromSdk();
