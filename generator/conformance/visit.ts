import { CODES } from "../core/errors.js";
import { isJsonObject, type Json, type JsonObject } from "../model/json.js";
import type { Client, Exchange } from "./client.js";
import { LISTS } from "./protocol.js";
import type { Reply } from "./wire/connection.js";

/** What one client was told. */
export interface Visit extends Pick<Client, "declared" | "opening"> {
  /** One for each page of each list. */
  lists: Exchange[];
}

export const MAX_PAGES = 1000;

/** Reads every list that the server offers the client. */
export async function visit({ declared, opening, ask }: Client): Promise<Visit> {
  const offered = opening.result?.capabilities;
  const lists: Exchange[] = [];
  for (const { method } of LISTS.filter(({ capability }) => isJsonObject(offered) && offered[capability])) {
    lists.push(...(await readPages(method, ask)));
  }
  return { declared, opening, lists };
}

async function readPages(method: string, ask: Client["ask"]): Promise<Exchange[]> {
  const pages = [await ask(method, {})];
  const seen = new Set<string>();
  // A cursor is opaque, so it may be empty, and may come again with another page.
  for (let page = pages[0]; typeof page?.result?.nextCursor === "string"; page = pages.at(-1)) {
    const text = JSON.stringify(page.result);
    if (seen.has(text)) return [...pages, { method, params: {}, failure: "its pages repeat, so the list never ends" }];
    if (pages.length === MAX_PAGES) return [...pages.slice(0, -1), { ...page, isCutOff: true }];
    seen.add(text);
    pages.push(await ask(method, { cursor: page.result.nextCursor }));
  }
  return pages;
}

export function exchangesOf({ opening, lists }: Visit): Exchange[] {
  return [opening, ...lists];
}

/** The tools, prompts or resources on all the pages of one list. */
export function itemsOf({ lists }: Pick<Visit, "lists">, method: string): JsonObject[] {
  const key = LISTS.find((list) => list.method === method)?.key ?? "";
  return lists.flatMap((page) => (page.method === method ? page.result?.[key] : undefined)).filter(isJsonObject);
}

/** `capabilities.extensions` as the server sent it. */
export function advertisementOf({ opening }: Pick<Visit, "opening">): Json | undefined {
  const capabilities = opening.result?.capabilities;
  return isJsonObject(capabilities) ? capabilities.extensions : undefined;
}

export function isRefusal({ error }: Reply): boolean {
  return error?.code === CODES.missingCapability;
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
