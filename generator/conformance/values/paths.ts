import { isJsonObject, type Json, type JsonObject } from "../../model/json.js";
import { childValue, pointerKeys } from "../../schema/pointer.js";

/** A place in a value. An item's index is a number. */
export type Path = (string | number)[];

export function valueIn(value: Json | undefined, path: Path): Json | undefined {
  return path.map(String).reduce(childValue, value);
}

export function pathOf(value: Json, pointer: string): Path {
  const path: Path = [];
  for (const key of pointerKeys(pointer)) path.push(Array.isArray(valueIn(value, path)) ? Number(key) : key);
  return path;
}

/** A copy with another value at `path`, or without the field there if `inner` is undefined. */
export function replacedIn<Value extends Json>(value: Value, path: Path, inner: Json | undefined): Value {
  const [key, ...rest] = path;
  if (key === undefined) return inner as Value;
  const child = replacedIn(childValue(value, String(key)) ?? null, rest, inner) as Json | undefined;
  if (Array.isArray(value)) return Object.assign([...value], { [key]: child }) as Json as Value;
  const object: JsonObject = isJsonObject(value) ? value : {};
  const fields = Object.entries({ ...object, [key]: child });
  return Object.fromEntries(fields.filter(([, field]) => field !== undefined)) as Value;
}

/** The name of the field at a path. An item has that of its array. */
export function nameAt(path: Path): string {
  return path.findLast((key) => typeof key === "string") ?? "";
}

const MOST_NODES = 5000;

/** The value and everything in it, the shallowest first. Of a very large value, only the first part. */
export function nodesOf(value: Json): [Path, Json][] {
  const nodes: [Path, Json][] = [[[], value]];
  // The loop also visits what it adds.
  for (const [path, node] of nodes) {
    if (typeof node !== "object" || node === null) continue;
    for (const [key, child] of Array.isArray(node) ? node.entries() : Object.entries(node)) {
      if (nodes.length === MOST_NODES) return nodes;
      nodes.push([[...path, key], child]);
    }
  }
  return nodes;
}
