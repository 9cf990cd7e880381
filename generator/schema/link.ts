import type { NamedType } from "../model/declarations.js";
import { isJsonObject, type JsonObject, type Schema } from "../model/json.js";
import { uniqueName } from "../model/names.js";
import type { Shape } from "../model/shape.js";
import { locateInTypes } from "../model/surface.js";
import { ANNOTATIONS } from "./dialect.js";
import { referredType, typeRef } from "./names.js";
import { definitionsOf, refName, refTo } from "./refs.js";
import { forEachSubschema, rewriteSchema } from "./walk.js";

export type TypeTable = ReadonlyMap<string, NamedType>;

export function typeTable(types: NamedType[]): TypeTable {
  return new Map(types.map((type) => [type.name, type]));
}

/** Every `$ref` that is written in a schema. */
export function refsIn(schema: Schema, refs: Set<string> = new Set()): Set<string> {
  if (isJsonObject(schema) && typeof schema.$ref === "string") refs.add(schema.$ref);
  forEachSubschema(schema, (subschema) => refsIn(subschema, refs));
  return refs;
}

/** A copy in which each `$ref` is replaced. */
export function withRefs(schema: Schema, replace: (ref: string) => string): Schema {
  return rewriteSchema(schema, (node) =>
    typeof node.$ref === "string" ? { ...node, $ref: replace(node.$ref) } : node,
  );
}

/** Makes a shape that refers to types by name self-contained. All of them must be in `types`. */
export function linkShape(shape: Shape, types: TypeTable): Shape {
  const locals = Object.keys(definitionsOf(shape.schema));
  const names = [...refsIn(shape.schema)].flatMap((ref) => referredType(ref) ?? []);
  if (!isJsonObject(shape.schema) || (names.length === 0 && !locals.some((name) => types.has(name)))) return shape;

  // A definition of the shape's own gives way to a type of the same name.
  const taken = new Set([...locals, ...types.keys()]);
  const renamed = new Map(locals.map((name) => [name, types.has(name) ? uniqueName(name, taken) : name]));
  const written = new Map([...renamed].map(([name, newName]) => [newName, name]));
  const { $defs, ...root } = withRefs(shape.schema, (ref) =>
    ref === "#" ? ref : refTo(referredType(ref) ?? renamed.get(refName(ref) ?? "") ?? ""),
  ) as JsonObject;
  const own = Object.entries(definitionsOf({ $defs: $defs ?? {} })).map(([name, it]) => [renamed.get(name), it]);

  const alias = own.length === 0 ? aliasedType(root, types) : undefined;
  if (alias) return { ...shapeOfType(alias, types), file: shape.file, line: shape.line, source: shape.source };
  return {
    ...shape,
    schema: { ...root, $defs: { ...Object.fromEntries(own), ...reachedFrom(root, types, names) } },
    locate: (pointer) =>
      locateInTypes(pointer, types) ??
      shape.locate(pointer.replace(/^\/\$defs\/([^/]+)/, (_, name) => `/$defs/${written.get(name) ?? name}`)),
  };
}

/** One named type as a self-contained shape. */
export function shapeOfType(type: NamedType, types: TypeTable): Shape {
  const { name, schema, source, isExact, file, line } = type;
  const $defs = reachedFrom(schema, types);
  return {
    schema: isJsonObject(schema) && Object.keys($defs).length > 0 ? { ...schema, $defs } : schema,
    ...{ source, isExact, file, line },
    named: name,
    locate: (pointer) => locateInTypes(pointer, types) ?? type.locate(pointer),
  };
}

/** The reverse of {@link linkShape}: the schema without the named types, to which it refers as `type:NAME`. */
export function unlinked({ schema, named }: Pick<Shape, "schema" | "named">, types: TypeTable): Schema {
  if (named !== undefined) return { $ref: typeRef(named) };
  if (!isJsonObject(schema)) return schema;
  const { $defs, ...root } = schema;
  const own = Object.entries(definitionsOf(schema)).filter(([name]) => !types.has(name));
  return withRefs({ ...root, ...(own.length > 0 && { $defs: Object.fromEntries(own) }) }, (ref) => {
    const name = refName(ref);
    return name !== undefined && types.has(name) ? typeRef(name) : ref;
  });
}

/** The type that a schema does nothing but refer to. */
function aliasedType({ $ref, ...others }: JsonObject, types: TypeTable): NamedType | undefined {
  const saysMore = Object.keys(others).some((keyword) => keyword === "default" || !ANNOTATIONS.has(keyword));
  return typeof $ref === "string" && !saysMore ? types.get(refName($ref) ?? "") : undefined;
}

/** The schemas of the types in `more` and of those that `schema` uses, however indirectly. */
function reachedFrom(schema: Schema, types: TypeTable, more: string[] = []): Record<string, Schema> {
  // A set visits what is added while it is read.
  const refs = refsIn(schema, new Set(more.map(refTo)));
  const reached: [string, Schema][] = [];
  for (const ref of refs) {
    const type = types.get(refName(ref) ?? "");
    if (!type) continue;
    reached.push([type.name, type.schema]);
    refsIn(type.schema, refs);
  }
  return Object.fromEntries(reached);
}
