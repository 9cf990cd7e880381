import type { Rule } from "../../../model/finding.js";
import { adviceChanged } from "./advice-changed.js";
import { behaviourChanged } from "./behaviour-changed.js";
import { errorCodeChanged } from "./error-code-changed.js";
import { featureRequirementAdded } from "./feature-requirement-added.js";
import { requirementAdded } from "./requirement-added.js";
import { requirementInverted } from "./requirement-inverted.js";
import { requirementLiteralChanged } from "./requirement-literal-changed.js";
import { requirementRaised } from "./requirement-raised.js";
import { requirementRemoved } from "./requirement-removed.js";
import { requirementReworded } from "./requirement-reworded.js";
import { requirementWeakened } from "./requirement-weakened.js";
import type { EditRule } from "./rule.js";
import { wireNameChanged } from "./wire-name-changed.js";
import { wireNameRemoved } from "./wire-name-removed.js";
import { wireTextChanged } from "./wire-text-changed.js";
import { wireValueChanged } from "./wire-value-changed.js";

/** Gravest first: an edited sentence is reported by the first rule that finds something. */
export const EDIT_RULES: EditRule[] = [
  requirementInverted,
  requirementRaised,
  errorCodeChanged,
  requirementLiteralChanged,
  requirementWeakened,
  wireValueChanged,
  behaviourChanged,
  adviceChanged,
  requirementReworded,
];

export const REQUIREMENT_RULES: Rule[] = [
  ...EDIT_RULES,
  requirementAdded,
  requirementRemoved,
  featureRequirementAdded,
  wireNameChanged,
  wireNameRemoved,
  wireTextChanged,
];
