import type { Rule } from "../../../model/finding.js";
import { adviceChanged } from "./advice-changed.js";
import { errorCodeChanged } from "./error-code-changed.js";
import { requirementAdded } from "./requirement-added.js";
import { requirementInverted } from "./requirement-inverted.js";
import { requirementLiteralChanged } from "./requirement-literal-changed.js";
import { requirementRaised } from "./requirement-raised.js";
import { requirementRemoved } from "./requirement-removed.js";
import { requirementReworded } from "./requirement-reworded.js";
import { requirementWeakened } from "./requirement-weakened.js";
import type { EditRule } from "./rule.js";

/** Gravest first: an edited sentence is reported by the first rule that finds something. */
export const EDIT_RULES: EditRule[] = [
  requirementInverted,
  requirementRaised,
  errorCodeChanged,
  requirementLiteralChanged,
  requirementWeakened,
  adviceChanged,
  requirementReworded,
];

export const REQUIREMENT_RULES: Rule[] = [...EDIT_RULES, requirementAdded, requirementRemoved];
