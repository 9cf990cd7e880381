import type { Declaration, Surface } from "../model/declarations.js";
import type { Extension } from "../model/extension.js";
import type { Shape } from "../model/shape.js";
import { typeTable, unlinked } from "../schema/link.js";
import type { StoredExtension, StoredShape, StoredSurface } from "./format.js";
import { storeWording } from "./wording.js";

export function toStored(extension: Extension): StoredExtension {
  const { id, title, stage, edition, icons, declaredBy, requires, inferred, fallback, accounts } = extension;
  return {
    ...{ id, title, stage, edition, icons, declaredBy, requires, inferred },
    fallback: fallback && { mode: fallback.mode, notes: fallback.notes },
    ...storeSurface(extension),
    accounts: accounts.map((account) => ({ name: account.name, ...storeSurface(account) })),
    ...storeWording(extension),
  };
}

/** Core types are stored by name alone, so that a newer SDK's version of one is no change to the extension. */
function storeSurface({ settings, types, methods, meta, additions, errors, constants }: Surface): StoredSurface {
  const table = typeTable(types);
  const stored = (shape: Shape): StoredShape => ({ source: shape.source, schema: unlinked(shape, table) });
  const optional = (shape: Shape | null): StoredShape | null => shape && stored(shape);
  return {
    settings: { client: optional(settings.client), server: optional(settings.server) },
    types: types.filter(({ role }) => role !== "core").map((type) => ({ name: type.name, ...stored(type) })),
    methods: methods.map((it) => ({ ...unplaced(it), params: optional(it.params), result: optional(it.result) })),
    meta: meta.map((it) => ({ ...unplaced(it), shape: optional(it.shape) })),
    additions: additions.map((it) => ({ ...unplaced(it), shape: optional(it.shape) })),
    errors: errors.map((it) => ({ ...unplaced(it), data: optional(it.data) })),
    constants: constants.map(unplaced),
  };
}

function unplaced<T extends Declaration>({ file, line, origins, ...rest }: T): Omit<T, keyof Declaration> {
  return rest;
}
