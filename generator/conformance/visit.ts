import { isJsonObject, type Json, type JsonObject } from "../model/json.js";
import type { Connection, Reply } from "./wire/connection.js";
import { VERSION_KEY } from "./wire/http.js";

export const ERAS = { legacy: "2025-11-25", modern: "2026-07-28" } as const;
export type Era = keyof typeof ERAS;

export interface Exchange extends Reply {
  method: string;
  /** It is the last page that was read of a list that goes on. */
  isCutOff?: boolean;
}

/** What one client was told on one connection. */
export interface Visit {
  /** The extensions that the client declared, with their settings. */
  declared: JsonObject;
  /** `initialize` or `server/discover`. */
  opening: Exchange;
  /** One for each page of each list. */
  lists: Exchange[];
}

export interface List {
  method: string;
  capability: string;
  /** The field of the result that holds the items. */
  key: string;
  noun: string;
  /** The core type of the result. */
  type: string;
}

/** The only requests that follow the opening. None of them changes anything on a server. */
export const LISTS: readonly List[] = [
  { method: "tools/list", capability: "tools", key: "tools", noun: "tool", type: "ListToolsResult" },
  { method: "prompts/list", capability: "prompts", key: "prompts", noun: "prompt", type: "ListPromptsResult" },
  {
    method: "resources/list",
    capability: "resources",
    key: "resources",
    noun: "resource",
    type: "ListResourcesResult",
  },
  {
    method: "resources/templates/list",
    capability: "resources",
    key: "resourceTemplates",
    noun: "resource template",
    type: "ListResourceTemplatesResult",
  },
];

export const MAX_PAGES = 1000;
const CLIENT_INFO = { name: "extgen-probe", version: "1" };

export interface Deadlines {
  opening: AbortSignal;
  overall: AbortSignal;
}

/** Opens as a client of `era` that declares `declared`, and reads every list that the server offers. */
export async function visit(
  connection: Connection,
  era: Era,
  declared: JsonObject,
  deadlines: Deadlines,
): Promise<Visit> {
  const capabilities: JsonObject = Object.keys(declared).length > 0 ? { extensions: declared } : {};
  const _meta = {
    [VERSION_KEY]: ERAS.modern,
    "io.modelcontextprotocol/clientInfo": CLIENT_INFO,
    "io.modelcontextprotocol/clientCapabilities": capabilities,
  };
  let id = 0;
  async function ask(method: string, params: JsonObject, signal = deadlines.overall): Promise<Exchange> {
    const request = { jsonrpc: "2.0", id: ++id, method, params: era === "modern" ? { ...params, _meta } : params };
    return { method, ...(await connection.send(request, signal)) };
  }

  const handshake = { protocolVersion: ERAS.legacy, capabilities, clientInfo: CLIENT_INFO };
  const opening = await (era === "modern"
    ? ask("server/discover", {}, deadlines.opening)
    : ask("initialize", handshake, deadlines.opening));
  if (opening.result && era === "legacy") {
    await connection.send({ jsonrpc: "2.0", method: "notifications/initialized" }, deadlines.overall);
  }

  const offered = opening.result?.capabilities;
  const lists: Exchange[] = [];
  for (const { method } of LISTS.filter(({ capability }) => isJsonObject(offered) && offered[capability])) {
    lists.push(...(await readPages(method, ask)));
  }
  return { declared, opening, lists };
}

async function readPages(
  method: string,
  ask: (method: string, params: JsonObject) => Promise<Exchange>,
): Promise<Exchange[]> {
  const pages = [await ask(method, {})];
  const seen = new Set<string>();
  // A cursor is opaque, so it may be empty, and may come again with another page.
  for (let page = pages[0]; typeof page?.result?.nextCursor === "string"; page = pages.at(-1)) {
    const text = JSON.stringify(page.result);
    if (seen.has(text)) return [...pages, { method, failure: "its pages repeat, so the list never ends" }];
    if (pages.length === MAX_PAGES) return [...pages.slice(0, -1), { ...page, isCutOff: true }];
    seen.add(text);
    pages.push(await ask(method, { cursor: page.result.nextCursor }));
  }
  return pages;
}

export function exchangesOf({ opening, lists }: Visit): Exchange[] {
  return [opening, ...lists];
}

/** `capabilities.extensions` as the server sent it. */
export function advertisementOf({ opening }: Visit): Json | undefined {
  const capabilities = opening.result?.capabilities;
  return isJsonObject(capabilities) ? capabilities.extensions : undefined;
}

export const MISSING_CAPABILITY = -32021;

export function isRefusal({ error }: Reply): boolean {
  return error?.code === MISSING_CAPABILITY;
}

/** The capabilities that a refusal asks for, if it is well-formed enough to say. */
export function requiredBy(reply: Reply): JsonObject | undefined {
  const data = reply.error?.data;
  return isRefusal(reply) && isJsonObject(data) && isJsonObject(data.requiredCapabilities)
    ? data.requiredCapabilities
    : undefined;
}

/** The extensions that the visit's refusals name. */
export function demandsOf(visit: Visit): string[] {
  return exchangesOf(visit).flatMap((exchange) => keysOf(requiredBy(exchange)?.extensions));
}

export function keysOf(value: Json | undefined): string[] {
  return isJsonObject(value) ? Object.keys(value) : [];
}
