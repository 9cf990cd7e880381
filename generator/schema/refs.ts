import { getOwn, isJsonObject, type Schema } from "../model/json.js";

// References in normal form: `#` or `#/$defs/NAME`.

const DEFINITIONS = "#/$defs/";

export function refTo(name: string): string {
  return DEFINITIONS + name;
}

/** The NAME of a reference; undefined for `#`. */
export function refName(ref: string): string | undefined {
  return ref === "#" ? undefined : ref.slice(DEFINITIONS.length);
}

export function definitionsOf(root: Schema): Record<string, Schema> {
  return isJsonObject(root) && isJsonObject(root.$defs) ? (root.$defs as Record<string, Schema>) : {};
}

export function resolveRef(root: Schema, ref: string): Schema {
  const name = refName(ref);
  const target = name === undefined ? root : getOwn(definitionsOf(root), name);
  if (target === undefined) throw new Error(`${ref} is not a reference in normal form`);
  return target;
}
