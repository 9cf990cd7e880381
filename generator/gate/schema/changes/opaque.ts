import { isJsonObject, type JsonObject, type Schema } from "../../../model/json.js";
import { saysNothing } from "../../../schema/dialect.js";
import { definitionsOf } from "../../../schema/refs.js";
import { walkSchema } from "../../../schema/walk.js";
import { allParts, type Site } from "./sites.js";
import { type Both, both, other, type Version } from "./versions.js";

// A type that a spec names without defining it stands as a title and nothing else, and so takes any value.

function opaqueName(schema: Schema): string[] {
  const isBare = typeof schema === "object" && saysNothing(schema);
  return isBare && typeof schema.title === "string" ? [schema.title] : [];
}

/** The undefined types at a site, with the JSON types that stand beside them in a union, as in `Result | null`. */
export function opaqueNames(site: Site): Both<string[]> {
  const parts = allParts(site);
  const besideOpaque = (schema: Schema): string[] => {
    const options = isJsonObject(schema) && Array.isArray(schema.anyOf) ? schema.anyOf.filter(isJsonObject) : [];
    const hasOpaque = options.some((option) => opaqueName(option).length > 0);
    return hasOpaque ? options.flatMap(({ type }) => [type ?? []].flat().map(String)) : [];
  };
  return both((version) => [
    ...new Set(parts[version].flatMap(({ schema }) => [...opaqueName(schema), ...besideOpaque(schema)])),
  ]);
}

/** The types that `version` defines and that the other version only names. */
export function definedOnlyIn(schemas: Both<Schema>, version: Version): string[] {
  const named = new Set<string>();
  walkSchema(schemas[other(version)], (schema) => opaqueName(schema).map((name) => named.add(name)));
  const theirs = definitionsOf(schemas[other(version)]);
  return Object.keys(definitionsOf(schemas[version])).filter((name) => named.has(name) && !Object.hasOwn(theirs, name));
}

/** Hides each definition that the other version only names: there is nothing to compare it with. */
export function equallyOpaque(schemas: Both<Schema>): Both<Schema> {
  return both((version) => {
    const hidden = definedOnlyIn(schemas, version).map((name) => [name, { title: name }]);
    if (hidden.length === 0) return schemas[version];
    const $defs = { ...definitionsOf(schemas[version]), ...Object.fromEntries(hidden) };
    return { ...(schemas[version] as JsonObject), $defs };
  });
}
