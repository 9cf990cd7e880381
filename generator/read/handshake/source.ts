import type { SourceKind } from "../../model/shape.js";
import type { Field } from "../fields/field.js";
import type { Sides } from "../prose/sides.js";

/** What one type, table, list or example says about the settings. */
export interface Source {
  kind: SourceKind;
  line: number;
  /** Undefined if nothing says whose settings they are. */
  sides: Sides | undefined;
  fields: Field[];
}
