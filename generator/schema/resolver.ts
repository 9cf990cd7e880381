import { isJsonObject, type Json, type JsonObject, type Schema } from "../model/json.js";
import { LIMITS } from "../model/limits.js";
import { type Dialect, dialectOf } from "./dialect.js";
import { type Origin, SchemaError } from "./error.js";
import { childPointer, childValue, pointerKeys } from "./pointer.js";
import { danglingRef } from "./rules/dangling-ref.js";
import { invalidSchema } from "./rules/invalid-schema.js";
import { networkRef } from "./rules/network-ref.js";
import { tooLarge } from "./rules/too-large.js";
import { forEachSubschema, isSchema } from "./walk.js";

export interface SchemaDocument {
  file: string;
  value: Json;
}

/** A document, or a schema with its own `$id`: what references and anchors are relative to. */
export interface Resource extends Origin {
  uri: string;
  root: Json;
  dialect: Dialect;
  anchors: Map<string, Target>;
  dynamicAnchors: Map<string, Target>;
}

/** A schema that a reference can lead to. */
export interface Target {
  schema: Schema;
  resource: Resource;
  /** From the root of the resource's file. */
  pointer: string;
}

/** Files get URLs under this folder, so that a reference that climbs out of the repository is seen to. */
const TREE_URL = "file:///%00/";

/** Finds what `$ref`s lead to, by `$id`, anchor, pointer and file. It never touches the network. */
export class Resolver {
  /** The files that references led to. */
  readonly links: string[] = [];
  readonly #byUri = new Map<string, Resource>();
  readonly #byRoot = new Map<Json, Resource>();
  readonly #load: ((file: string) => Json | undefined) | undefined;

  constructor(load?: (file: string) => Json | undefined) {
    this.#load = load;
  }

  /** Indexes a document. One without `$schema` is in `dialect`. */
  add({ file, value }: SchemaDocument, dialect: Dialect = "2020-12"): Resource {
    const document = this.#open(value, { file, pointer: "" }, fileUrl(file), dialect);
    this.#byUri.set(fileUrl(file), document);
    if (isJsonObject(value)) this.#index(value, document, [], 0);
    return document;
  }

  /** The resource that `schema` starts, if it has an `$id`. */
  resourceAt(schema: Schema): Resource | undefined {
    return this.#byRoot.size > 0 ? this.#byRoot.get(schema) : undefined;
  }

  /** Resolves `ref`, which stands at `origin` in the resource `from`. */
  resolve(ref: string, from: Resource, origin: () => Origin): Target {
    const [address, fragment] = splitFragment(ref);
    const resource = address === "" ? from : this.#resource(address, from, origin);
    const target =
      fragment === "" || fragment[0] === "/" ? this.at(resource, fragment) : resource.anchors.get(fragment);
    if (target) return target;
    throw new SchemaError(danglingRef, `$ref ${JSON.stringify(ref)} leads to no schema.`, origin());
  }

  /** The schema at a JSON Pointer into a resource. */
  at(start: Resource, pointer: string): Target | undefined {
    let resource = start;
    let value: Json | undefined = start.root;
    for (const key of pointerKeys(pointer)) {
      value = childValue(value, key);
      if (isJsonObject(value)) resource = this.resourceAt(value) ?? resource;
    }
    return isSchema(value) ? { schema: value, resource, pointer: start.pointer + pointer } : undefined;
  }

  #resource(address: string, from: Resource, origin: () => Origin): Resource {
    // A relative address that no `$id` answers to is a file, even where the schema has an `$id` on the web.
    const url = absoluteUrl(address, fileUrl(from.file)) ?? address;
    const known = this.#byUri.get(absoluteUrl(address, from.uri) ?? url) ?? this.#byUri.get(url);
    if (known) return known;
    const ref = `$ref ${JSON.stringify(address)}`;
    if (!url.startsWith("file:///")) {
      const message = `${ref} is a URL, and references are never fetched. Copy the schema into the repository.`;
      throw new SchemaError(networkRef, message, origin());
    }
    const file = percentDecoded(url.slice(TREE_URL.length));
    if (!url.startsWith(TREE_URL) || file.split("/").includes("..")) {
      throw new SchemaError(danglingRef, `${ref} leads outside the repository.`, origin());
    }
    const value = this.#load?.(file);
    if (value === undefined) throw new SchemaError(danglingRef, `${ref} leads to no file (${file}).`, origin());
    this.links.push(file);
    const document = this.add({ file, value }, from.dialect);
    this.#byUri.set(url, document);
    return document;
  }

  #open(root: Json, origin: Origin, base: string, inherited: Dialect): Resource {
    const { $schema, $id, $ref } = isJsonObject(root) ? root : ({} as JsonObject);
    const dialect = typeof $schema === "string" ? dialectOf($schema) : inherited;
    if (!dialect) {
      const message = `$schema ${JSON.stringify($schema)} is not supported. Use JSON Schema 2020-12 or draft-07.`;
      throw new SchemaError(invalidSchema, message, { ...origin, pointer: `${origin.pointer}/$schema` });
    }
    const uri = absoluteUrl(splitId($id, $ref, dialect)[0], base) ?? base;
    const resource: Resource = { ...origin, uri, root, dialect, anchors: new Map(), dynamicAnchors: new Map() };
    this.#byUri.set(uri, resource);
    return resource;
  }

  #index(schema: JsonObject, outer: Resource, path: (string | number)[], depth: number): void {
    const origin = (): Origin => ({ file: outer.file, pointer: childPointer("", ...path) });
    if (depth > LIMITS.schemaDepth) {
      throw new SchemaError(tooLarge, `Schemas are nested more than ${LIMITS.schemaDepth} deep.`, origin());
    }
    const [address, idAnchor] = splitId(schema.$id, schema.$ref, outer.dialect);
    let resource = outer;
    if (address !== "" && depth > 0) {
      resource = this.#open(schema, origin(), outer.uri, outer.dialect);
      this.#byRoot.set(schema, resource);
    }
    const { $anchor, $dynamicAnchor } = schema;
    if (idAnchor || $anchor || $dynamicAnchor) {
      const target = { schema, resource, pointer: origin().pointer };
      for (const name of [idAnchor, $anchor, $dynamicAnchor]) if (name) resource.anchors.set(String(name), target);
      if ($dynamicAnchor) resource.dynamicAnchors.set(String($dynamicAnchor), target);
    }
    forEachSubschema(schema, (subschema, keys) => {
      if (typeof subschema === "boolean") return;
      path.push(...keys);
      this.#index(subschema, resource, path, depth + 1);
      path.length -= keys.length;
    });
  }
}

export function splitFragment(uri: string): [address: string, fragment: string] {
  const hash = uri.indexOf("#");
  return hash < 0 ? [uri, ""] : [uri.slice(0, hash), percentDecoded(uri.slice(hash + 1))];
}

/** In draft-07 an `$id` may end in an anchor, and a `$ref` beside it cancels it. */
function splitId(id: Json | undefined, ref: Json | undefined, dialect: Dialect): [address: string, anchor: string] {
  return typeof id !== "string" || (dialect === "draft-07" && ref !== undefined) ? ["", ""] : splitFragment(id);
}

function fileUrl(file: string): string {
  return TREE_URL + file.split("/").map(encodeURIComponent).join("/");
}

function absoluteUrl(address: string, base: string): string | undefined {
  return URL.parse(address, base)?.href;
}

function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
