import type { Addition, Constant, MetaKey, Method, NamedType, Side, WireError } from "../model/declarations.js";
import type { Account, Extension, Fallback } from "../model/extension.js";
import type { StoredWording } from "../model/requirement.js";
import type { Shape } from "../model/shape.js";

export const CATALOGUE_FILE = "extensions.json";

/** Raised only together with a migration from every earlier format. */
export const CATALOGUE_FORMAT = 2;

/** extensions.json: the model without its places, so that a published package can be a baseline. */
export interface Catalogue {
  format: number;
  /** Where the package exports each extension, by identifier. Format 1 lacks it. */
  subpaths?: Record<string, string>;
  extensions: StoredExtension[];
}

/** Its schema refers to the named types as `type:NAME`, and to those of the core protocol as `mcp:NAME`. */
export type StoredShape = Pick<Shape, "schema" | "source">;

type Stored<T> = {
  [Key in keyof T as Exclude<Key, "file" | "line" | "origins">]: T[Key] extends Shape | null
    ? StoredShape | null
    : T[Key];
};

export interface StoredSurface {
  settings: Record<Side, StoredShape | null>;
  types: (StoredShape & Pick<NamedType, "name">)[];
  methods: Stored<Method>[];
  meta: Stored<MetaKey>[];
  additions: Stored<Addition>[];
  errors: Stored<WireError>[];
  constants: Pick<Constant, "name" | "value">[];
}

export interface StoredExtension
  extends StoredSurface,
    StoredWording,
    Pick<Extension, "id" | "title" | "stage" | "edition" | "icons" | "declaredBy" | "requires" | "inferred"> {
  fallback: Pick<Fallback, "mode" | "notes"> | null;
  accounts: (StoredSurface & Pick<Account, "name">)[];
}
