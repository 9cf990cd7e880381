import { namespaceOf } from "../../core/methods.js";
import { isJsonObject, type Json, type JsonObject } from "../../model/json.js";
import type { Exchange } from "../client.js";
import { spacedName } from "../values/field-names.js";
import { nameAt, nodesOf, type Path } from "../values/paths.js";
import { parseMessage } from "../wire/connection.js";

/** A value that the server has given or taken. */
export interface KnownValue {
  value: Json;
  /** The request that gave it. The config's values have none. */
  origin?: Pick<Exchange, "method" | "params">;
  /** It was no item of a list, so the same request may well give a new one. */
  isRenewable?: boolean;
  /** It was only in the request, or came back as it was sent. */
  isOurs?: boolean;
}

const MOST_FOR_A_NAME = 64;
const MOST_OF_A_KIND = 8;
const LONGEST_VALUE = 2000;
const URI = /^[a-z][\w+.-]*:\/\/./i;

/** The values that real requests can be made of, by the name of the field that held them. */
export class KnownValues {
  readonly #configured: Map<string, Json>;
  /** The newest first. */
  readonly #learnt = new Map<string, KnownValue[]>();

  constructor(configured: Record<string, Json> = {}) {
    this.#configured = new Map(Object.entries(configured));
  }

  learn({ method, params, result }: Exchange): void {
    if (!result) return;
    const origin = { method, params };
    const sent = leavesOf(params);
    const sentValues = new Set(sent.map(([, value]) => value));
    for (const [path, value] of sent) this.#add(nameAt(path), { value, origin, isOurs: true });
    for (const [path, value] of leavesOf(withParsedText(result)).reverse()) {
      const isRenewable = path.slice(path[0] === "content" ? 2 : 0).every((key) => typeof key === "string");
      this.#add(nameAt(path), { value, origin, isRenewable, isOurs: sentValues.has(value) });
    }
  }

  /** The values that may suit a field of a method, the likeliest first. */
  candidates(field: string, method: string, fits: (value: Json) => boolean): KnownValue[] {
    const configured = this.#configured.get(field);
    if (configured !== undefined && fits(configured)) return [{ value: configured }];
    const name = singular(field);
    const best = (values: KnownValue[]): KnownValue[] =>
      likeliestFirst(values, method)
        .filter(({ value }) => fits(value))
        .slice(0, MOST_OF_A_KIND);
    const same = best(this.#learnt.get(name) ?? []);
    const akin = best([...this.#learnt].flatMap(([other, values]) => (areAkin(name, other) ? values : [])));
    const all = [...same, ...akin, ...best([...same, ...akin].flatMap(parentOf))];
    const distinct = all.filter(({ value }, at) => all.findIndex((other) => other.value === value) === at);
    return distinct.sort((a, b) => Number(a.isOurs) - Number(b.isOurs));
  }

  #add(field: string, known: KnownValue): void {
    const earlier = this.#learnt.get(singular(field)) ?? [];
    if (known.isOurs && earlier.some(({ value }) => value === known.value)) return;
    const others = earlier.filter(({ value }) => value !== known.value);
    this.#learnt.set(singular(field), [known, ...others].slice(0, MOST_FOR_A_NAME));
  }
}

function leavesOf(message: JsonObject): [Path, Json][] {
  const isName = (value: Json): boolean =>
    Number.isInteger(value) || (typeof value === "string" && value.length <= LONGEST_VALUE);
  return nodesOf(message).filter(([, value]) => isName(value));
}

/** Many tools give JSON as text. */
function withParsedText(result: JsonObject): JsonObject {
  if (!Array.isArray(result.content)) return result;
  const parsed = (block: Json): Json => (isJsonObject(block) && parseMessage(String(block.text))) || block;
  return { ...result, content: result.content.map(parsed) };
}

function singular(field: string): string {
  return spacedName(field).replace(/s$/, "");
}

/** Such as `noteId` and `id`, `cursor` and `nextCursor`, or `note` and `noteId`. */
function areAkin(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  return long.endsWith(` ${short}`) || long === `${short} id`;
}

/** What the server made up itself, and among that what it gave in the method's own namespace. */
function likeliestFirst(values: KnownValue[], method: string): KnownValue[] {
  const isForeign = ({ origin }: KnownValue): number =>
    Number(origin?.method !== "tools/call" && namespaceOf(origin?.method ?? "") !== namespaceOf(method));
  return values.toSorted((a, b) => Number(a.isOurs) - Number(b.isOurs) || isForeign(a) - isForeign(b));
}

/** The folder of a URI, which no list need name. */
function parentOf(known: KnownValue): KnownValue[] {
  const { value } = known;
  const parent = typeof value === "string" ? value.slice(0, value.lastIndexOf("/")) : "";
  return URI.test(parent) ? [{ ...known, value: parent, isRenewable: false }] : [];
}
