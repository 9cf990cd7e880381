import { isJsonObject, type Json, type JsonObject, listOf } from "../../model/json.js";
import type { Place } from "../../model/place.js";
import { keywordsOf, requiredOf, type WireShape } from "../shapes/wire-shape.js";
import { type Path, replacedIn, valueIn } from "./paths.js";
import type { Site } from "./sites.js";

/** Valid params that differ from others in one place, at the line that allows it. */
export interface Variant extends Place {
  params: JsonObject;
  path: Path;
}

const MOST_MEMBERS = 20;
/** A larger bound is not tried, since a server may set out to do that much. */
const LARGEST_BOUND = 10_000;

/** Each optional field present and absent, each listed value, and each bound. The validator has accepted every one. */
export function variantsAt(shape: WireShape, params: JsonObject, sites: Site[]): Variant[] {
  const variants = new Map<string, Variant>();
  const add = (site: Site, path: Path, value: Json | undefined): void => {
    const changed = replacedIn(site.host, path, value);
    const key = JSON.stringify(changed);
    if (variants.has(key) || !isJsonObject(changed) || !shape.accepts(changed)) return;
    variants.set(key, { ...shape.locate(site.parts[0]?.pointer ?? ""), params: changed, path });
  };
  for (const site of sites) {
    const value = valueIn(site.host, site.path) ?? null;
    for (const edge of [value, ...edgesOf(keywordsOf(site.parts), value)]) add(site, site.path, edge);
    const optional = Object.keys(isJsonObject(value) ? value : {}).filter(
      (name) => !requiredOf(site.parts).includes(name),
    );
    for (const name of optional) add(site, [...site.path, name], undefined);
  }
  variants.delete(JSON.stringify(params));
  return [...variants.values()];
}

function edgesOf(keywords: JsonObject, valid: Json): Json[] {
  const bounds = (...names: string[]): number[] =>
    names
      .map((name) => keywords[name])
      .filter((it) => typeof it === "number")
      .filter((it) => Math.abs(it) <= LARGEST_BOUND);
  if (keywords.enum !== undefined) return listOf(keywords.enum).slice(0, MOST_MEMBERS);
  if (typeof valid === "boolean") return [!valid];
  if (typeof valid === "number") return bounds("minimum", "maximum");
  if (Array.isArray(valid)) return bounds("minItems", "maxItems").map((length) => Array(length).fill(valid[0] ?? null));
  if (typeof valid !== "string" || keywords.format !== undefined) return [];
  return bounds("minLength", "maxLength").map((length) => valid.padEnd(length, "x").slice(0, length));
}
