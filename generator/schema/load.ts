import { refuse } from "../model/error.js";
import type { Json } from "../model/json.js";
import type { Place } from "../model/place.js";
import { isExactSource, type Shape, type SourceKind } from "../model/shape.js";
import type { Tree } from "../model/tree.js";
import { type Origin, SchemaError } from "./error.js";
import { type JsonSource, parseJson } from "./json-source.js";
import { checkMetaschema } from "./metaschema.js";
import { type NormalizeOptions, normalizeSchema } from "./normalize.js";

export interface LoadedShape {
  shape: Shape;
  /** The files that its references led to. */
  links: string[];
}

/** Checks a schema and puts it in normal form, following references inside `tree`. Throws an `ExtgenError`. */
export function loadShape(
  source: JsonSource,
  kind: SourceKind,
  tree: Tree,
  options: Pick<NormalizeOptions, "pointer" | "definitions" | "keepsNames"> = {},
): LoadedShape {
  const sources = new Map([[source.file, source]]);
  const place = ({ file, pointer }: Origin): Place => (sources.get(file) ?? source).locate(pointer);
  const load = (file: string): Json | undefined => {
    const text = tree.read(file);
    if (text === undefined) return undefined;
    const linked = parseJson(text, file);
    sources.set(file, linked);
    return linked.value;
  };
  try {
    const { schema, origin, links } = normalizeSchema(source, {
      ...options,
      load,
      check: checkMetaschema,
      readsNullable: true,
    });
    const locate = (pointer: string): Place => place(origin(pointer));
    return {
      shape: { schema, source: kind, isExact: isExactSource(kind), ...source.locate(options.pointer ?? ""), locate },
      links,
    };
  } catch (error) {
    if (error instanceof SchemaError) refuse(error.rule, error.message, place(error.origin));
    throw error;
  }
}
