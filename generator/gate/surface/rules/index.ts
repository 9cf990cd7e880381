import type { Rule } from "../../../model/finding.js";
import { constantAdded } from "./constant-added.js";
import { constantAdvanced } from "./constant-advanced.js";
import { constantRemoved } from "./constant-removed.js";
import { declarersChanged } from "./declarers-changed.js";
import { dependencyAdded } from "./dependency-added.js";
import { errorAdded } from "./error-added.js";
import { errorRemoved } from "./error-removed.js";
import { errorRenumbered } from "./error-renumbered.js";
import { metaKeyAdded } from "./meta-key-added.js";
import { metaKeyRemoved } from "./meta-key-removed.js";
import { metaKeyRenamed } from "./meta-key-renamed.js";
import { optionalMethodAdded } from "./optional-method-added.js";
import { readingChanged } from "./reading-changed.js";
import { resultTypeAdded } from "./result-type-added.js";
import { resultTypeRemoved } from "./result-type-removed.js";
import { sourceDisagrees } from "./source-disagrees.js";

export const SURFACE_RULES: Rule[] = [
  optionalMethodAdded,
  metaKeyAdded,
  metaKeyRemoved,
  metaKeyRenamed,
  resultTypeAdded,
  resultTypeRemoved,
  errorAdded,
  errorRemoved,
  errorRenumbered,
  constantAdded,
  constantRemoved,
  constantAdvanced,
  declarersChanged,
  dependencyAdded,
  readingChanged,
  sourceDisagrees,
];
