import type { Json, JsonObject } from "../../model/json.js";
import type { Part } from "../../schema/fields.js";
import { branchesOf, type WireShape } from "../shapes/wire-shape.js";
import { isFreeText, isReference } from "./field-names.js";
import { nameAt, nodesOf, type Path, valueIn } from "./paths.js";

/** The places in params whose value may name something on the server, so that a made-up one can be refused. */
export function slotsIn(shape: WireShape, params: JsonObject): Path[] {
  return nodesOf(params)
    .filter(([path, value]) => path[0] !== "_meta" && mayName(nameAt(path), value) && !isListed(shape, path, value))
    .map(([path]) => path);
}

/** The one field that says what a request is about, if there is just one. A cursor only says where to go on. */
export function soleName(shape: WireShape, params: JsonObject): Path | undefined {
  const [path, ...others] = slotsIn(shape, params).filter((slot) => slot.length === 1 && slot[0] !== "cursor");
  return others.length === 0 ? path : undefined;
}

/** The slots whose values are not those of `base`. */
export function newSlotsIn(shape: WireShape, params: JsonObject, base: JsonObject): Path[] {
  return slotsIn(shape, params).filter((path) => valueIn(params, path) !== valueIn(base, path));
}

function mayName(name: string, value: Json): boolean {
  return typeof value === "string" ? !isFreeText(name) : typeof value === "number" && isReference(name);
}

/** Whether the spec itself lists the value, in any branch on the way to it. */
function isListed(shape: WireShape, path: Path, value: Json): boolean {
  const withBranches = (parts: Part[]): Part[] => shape.expand([...parts, ...shape.expand(parts).flatMap(branchesOf)]);
  const parts = path.reduce((outer, key) => withBranches(shape.child(outer, key)), withBranches([shape.root]));
  return parts.some(({ node }) => node.const === value || (Array.isArray(node.enum) && node.enum.includes(value)));
}
