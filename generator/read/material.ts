import type { Fence } from "./examples/fences.js";
import { type FieldGroup, readFieldGroups } from "./fields/groups.js";
import type { Outline } from "./markdown/outline.js";
import { readTypes, type Types } from "./typescript/types.js";

/** The structured parts of a document, from which settings, methods and message types are read. */
export interface Material {
  fences: Fence[];
  types: Types;
  groups: FieldGroup[];
}

export async function readMaterial(outline: Outline, fences: Fence[]): Promise<Material> {
  const types = await readTypes(fences, outline);
  return { fences, types, groups: readFieldGroups(outline, types.definitions) };
}
