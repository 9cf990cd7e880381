import type { SchemaRule } from "../changes/suspect.js";
import { constantChanged } from "./constant-changed.js";
import { defaultChanged } from "./default-changed.js";
import { enumValueAdded } from "./enum-value-added.js";
import { enumValueRemoved } from "./enum-value-removed.js";
import { fieldAddedToClosedObject } from "./field-added-to-closed-object.js";
import { fieldMadeOptional } from "./field-made-optional.js";
import { fieldMadeRequired } from "./field-made-required.js";
import { fieldRemoved } from "./field-removed.js";
import { fieldRenamed } from "./field-renamed.js";
import { fieldRetyped } from "./field-retyped.js";
import { formatChanged } from "./format-changed.js";
import { narrowed } from "./narrowed.js";
import { opaqueTypeChanged } from "./opaque-type-changed.js";
import { optionalFieldAdded } from "./optional-field-added.js";
import { requiredFieldAdded } from "./required-field-added.js";
import { typeRemoved } from "./type-removed.js";
import { undecided } from "./undecided.js";
import { variantAdded } from "./variant-added.js";
import { variantRemoved } from "./variant-removed.js";
import { widened } from "./widened.js";

export const SCHEMA_RULES: SchemaRule[] = [
  fieldRemoved,
  fieldRenamed,
  requiredFieldAdded,
  fieldMadeRequired,
  fieldMadeOptional,
  fieldAddedToClosedObject,
  optionalFieldAdded,
  fieldRetyped,
  enumValueRemoved,
  enumValueAdded,
  constantChanged,
  variantRemoved,
  variantAdded,
  narrowed,
  widened,
  defaultChanged,
  formatChanged,
  opaqueTypeChanged,
  typeRemoved,
  undecided,
];
