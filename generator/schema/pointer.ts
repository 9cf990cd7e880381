import { getOwn, type Json } from "../model/json.js";

/** Appends keys to a JSON Pointer (RFC 6901). */
export function childPointer(pointer: string, ...keys: (string | number)[]): string {
  let result = pointer;
  for (const key of keys) {
    const needsEscape = typeof key === "string" && (key.includes("~") || key.includes("/"));
    result += `/${needsEscape ? key.replaceAll("~", "~0").replaceAll("/", "~1") : key}`;
  }
  return result;
}

export function pointerKeys(pointer: string): string[] {
  return pointer
    .split("/")
    .slice(1)
    .map((key) => (key.includes("~") ? key.replaceAll("~1", "/").replaceAll("~0", "~") : key));
}

export function childValue(value: Json | undefined, key: string): Json | undefined {
  return typeof value === "object" && value !== null ? getOwn(value as Record<string, Json>, key) : undefined;
}

export function valueAt(root: Json, pointer: string): Json | undefined {
  return pointerKeys(pointer).reduce<Json | undefined>(childValue, root);
}
