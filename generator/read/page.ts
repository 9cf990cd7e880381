import type { Side } from "../model/declarations.js";
import type { Context } from "./context.js";
import { type Advertisement, findAdvertisements } from "./examples/capabilities.js";
import type { Fence } from "./examples/fences.js";
import { type FieldGroup, readFieldGroups } from "./fields/groups.js";
import { bareExamples } from "./handshake/from-examples.js";
import { readTypes, type Types } from "./typescript/types.js";

/** The part of one document that is about one extension, with the structures that several recognisers look at. */
export interface Page extends Context {
  id: string;
  /** The sides whose settings neither the config nor the declared form gives. */
  openSides: Side[];
  fences: Fence[];
  /** Where its examples list this extension among capabilities. */
  advertisements: Advertisement[];
  types: Types;
  groups: FieldGroup[];
}

export async function pageOf(context: Context, id: string, fences: Fence[], openSides: Side[]): Promise<Page> {
  const types = await readTypes(fences, context.outline);
  const listed = findAdvertisements(fences).filter((advertisement) => advertisement.id === id);
  return {
    ...context,
    ...{ id, openSides, fences, types },
    advertisements: [...listed, ...bareExamples(fences, id)],
    groups: readFieldGroups(context.outline, types.definitions),
  };
}
