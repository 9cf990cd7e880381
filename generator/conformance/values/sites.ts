import { isJsonObject, type JsonObject } from "../../model/json.js";
import type { Part } from "../../schema/fields.js";
import { branchesOf, fieldNamesOf, type WireShape } from "../shapes/wire-shape.js";
import { nameAt, type Path, replacedIn, valueIn } from "./paths.js";
import type { Random } from "./random.js";
import { sample } from "./sample.js";

/** A place in params that a shape constrains. */
export interface Site {
  path: Path;
  parts: Part[];
  /** Valid params that have a value there, and otherwise differ as little as can be from those that were given. */
  host: JsonObject;
}

export const MOST_SITES = 200;
const DEEPEST = 5;

/** The key that stands for any entry of a map. */
export const ANY_KEY = "extra";

/** The places that a shape constrains, the shallowest first, also in optional fields and in each branch of a union. */
export function sitesOf(shape: WireShape, params: JsonObject, random: Random): Site[] {
  const sites: Site[] = [];
  const visited = new Set<JsonObject>();

  function add(path: Path, given: Part[], outer: JsonObject): void {
    const parts = shape.expand(given);
    const isNew = parts.some(({ node }) => !visited.has(node));
    if (!isNew || path.length > DEEPEST || sites.length === MOST_SITES) return;
    const wish = { parts, name: nameAt(path), like: valueIn(outer, path) };
    const value = sample(shape, wish, { random, isFull: false });
    const host = value === undefined ? undefined : replacedIn(outer, path, value);
    if (!isJsonObject(host) || !shape.accepts(host)) return;
    for (const { node } of parts) visited.add(node);
    sites.push({ path, parts, host });
  }

  add([], [shape.root], params);
  // The loop also visits what it adds.
  for (const { path, parts, host } of sites) {
    const value = valueIn(host, path);
    const fields = isJsonObject(value) ? [...fieldNamesOf(parts).filter((name) => name !== "_meta"), ANY_KEY] : [];
    for (const key of Array.isArray(value) ? [0] : fields) add([...path, key], shape.child(parts, key), host);
    for (const branch of parts.flatMap(branchesOf)) add(path, [branch, ...parts], host);
  }
  return sites;
}
