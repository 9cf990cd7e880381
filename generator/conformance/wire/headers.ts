// A modern request over HTTP repeats parts of its body in headers, for the proxies on its way.

import { META } from "../../core/meta.js";
import { isJsonObject, type Json, type JsonObject } from "../../model/json.js";
import { propertiesOf } from "../../schema/fields.js";
import { childValue, valueAt } from "../../schema/pointer.js";

const NAMED_BY = new Map([
  ["tools/call", "name"],
  ["prompts/get", "name"],
  ["resources/read", "uri"],
]);

/** The headers that the core protocol demands with a message. There are none in the legacy era. */
export function routingHeaders({ method, params = {} }: JsonObject): Record<string, string> {
  const version = childValue(valueAt(params, "/_meta"), META.version);
  if (version === undefined) return {};
  const field = NAMED_BY.get(String(method));
  return {
    "mcp-protocol-version": headerValue(version),
    "mcp-method": headerValue(method ?? ""),
    ...(field && nameHeader(childValue(params, field))),
  };
}

export function nameHeader(name: Json | undefined): Record<string, string> {
  return typeof name === "string" ? { "mcp-name": headerValue(name) } : {};
}

/** The arguments that a tool's input schema marks with `x-mcp-header`. */
export function argumentHeaders(schema: Json | undefined, value: Json | undefined): Record<string, string> {
  if (value === undefined || value === null) return {};
  if (isJsonObject(value)) {
    const fields = Object.entries(propertiesOf(schema));
    return Object.assign({}, ...fields.map(([name, field]) => argumentHeaders(field, childValue(value, name))));
  }
  const name = childValue(schema, "x-mcp-header");
  return typeof name === "string" ? { [`mcp-param-${name}`]: headerValue(value) } : {};
}

const ENCODED = /^=\?base64\?(.*)\?=$/;

function headerValue(value: Json): string {
  const text = String(value);
  const isPlain = /^[ -~]+$/.test(text) && text === text.trim() && !ENCODED.test(text);
  return isPlain ? text : `=?base64?${Buffer.from(text).toString("base64")}?=`;
}

export function decodedHeader(text: string): string {
  return text.replace(ENCODED, (_, encoded: string) => Buffer.from(encoded, "base64").toString());
}
