import type { Rule } from "../../model/finding.js";
import { baselineUnreadable } from "./baseline-unreadable.js";
import { documentSkipped } from "./document-skipped.js";
import { draftChanged } from "./draft-changed.js";
import { extensionAdded } from "./extension-added.js";
import { extensionRetired } from "./extension-retired.js";
import { fallbackNowDegrades } from "./fallback-now-degrades.js";
import { fallbackNowRejects } from "./fallback-now-rejects.js";
import { identifierRemoved } from "./identifier-removed.js";
import { methodAdded } from "./method-added.js";
import { methodChanged } from "./method-changed.js";
import { methodRemoved } from "./method-removed.js";
import { methodRenamed } from "./method-renamed.js";
import { needlessVersion } from "./needless-version.js";
import { publishedRevisionChanged } from "./published-revision-changed.js";
import { publishedRevisionDeleted } from "./published-revision-deleted.js";
import { revisionNotLogged } from "./revision-not-logged.js";
import { revisionNotRaised } from "./revision-not-raised.js";
import { ruleLevelLowered } from "./rule-level-lowered.js";
import { schemaUndescribed } from "./schema-undescribed.js";
import { stageLowered } from "./stage-lowered.js";
import { stageSkipped } from "./stage-skipped.js";
import { subpathChanged } from "./subpath-changed.js";
import { unusedWaiver } from "./unused-waiver.js";

export const GATE_RULES: Rule[] = [
  baselineUnreadable,
  documentSkipped,
  draftChanged,
  extensionAdded,
  extensionRetired,
  fallbackNowDegrades,
  fallbackNowRejects,
  identifierRemoved,
  methodAdded,
  methodChanged,
  methodRemoved,
  methodRenamed,
  needlessVersion,
  publishedRevisionChanged,
  publishedRevisionDeleted,
  revisionNotLogged,
  revisionNotRaised,
  ruleLevelLowered,
  schemaUndescribed,
  stageLowered,
  stageSkipped,
  subpathChanged,
  unusedWaiver,
];
