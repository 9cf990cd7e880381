import type { Surface } from "../../model/declarations.js";
import { isJsonObject, type Json, type JsonObject } from "../../model/json.js";
import type { Shape } from "../../model/shape.js";
import { messageShapesOf, ownTypes, settingsOf } from "../../model/surface.js";
import { refName } from "../../schema/refs.js";

/** Their keys are namespaced or given by the protocol, and so are never samples. */
const OF_THE_PROTOCOL = new Set(["_meta", "extensions", "params", "result"]);

/** The maps of the core protocol, the registry and hosts' configuration, whose keys a server or a user chooses. */
export const CORE_MAPS: string[] = ["inputRequests", "inputResponses", "variables", "mcpServers", "env"];

/** The names that schemas, source files and the declared form give. */
export function declaredNames(surfaces: Surface[]): string[] {
  const written = surfaces.flatMap(shapesOf).filter(({ isExact, source }) => isExact || source === "source-file");
  const inSchemas = objectsIn(written).flatMap((part) =>
    [...fieldsOf(part).map(([name]) => name), part.const, part.enum].flat(),
  );
  const methods = surfaces.flatMap((it) => it.methods.filter(({ isExact }) => isExact).map(({ name }) => name));
  const keys = surfaces.flatMap((it) => it.meta.filter(({ shape }) => shape?.isExact).map(({ key }) => key));
  return [...inSchemas, ...methods, ...keys].filter((name) => typeof name === "string");
}

/** The fields that are declared as maps. An example's keys in them are samples. */
export function declaredMaps(surface: Surface): string[] {
  const types = new Map(ownTypes(surface).map(({ name, schema }) => [name, schema]));
  const isMap = (field: Json): boolean => {
    const named = isJsonObject(field) && typeof field.$ref === "string" ? types.get(refName(field.$ref) ?? "") : field;
    return isJsonObject(named) && !("properties" in named) && Boolean(named.additionalProperties);
  };
  return objectsIn(shapesOf(surface))
    .flatMap(fieldsOf)
    .flatMap(([name, field]) => (isMap(field) ? name : []));
}

export function mayBeMap(name: string): boolean {
  return !OF_THE_PROTOCOL.has(name);
}

function shapesOf(surface: Surface): Shape[] {
  return [...ownTypes(surface), ...[...settingsOf(surface), ...messageShapesOf(surface)].map(({ shape }) => shape)];
}

function fieldsOf({ properties }: JsonObject): [string, Json][] {
  return isJsonObject(properties) ? Object.entries(properties) : [];
}

/** Every object in the shapes, apart from the definitions of other types. */
function objectsIn(shapes: Shape[]): JsonObject[] {
  const found = new Set<Json>(shapes.map(({ schema }) => schema));
  for (const node of found) {
    if (typeof node !== "object" || node === null) continue;
    for (const [key, child] of Object.entries(node)) if (key !== "$defs" && typeof child === "object") found.add(child);
  }
  return [...found].filter(isJsonObject);
}
