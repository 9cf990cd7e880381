import type { Rule } from "../../model/finding.js";
import { ambiguousDocument } from "./ambiguous-document.js";
import { duplicateIdentifier } from "./duplicate-identifier.js";
import { invalidBlock } from "./invalid-block.js";
import { invalidFrontMatter } from "./invalid-front-matter.js";
import { invalidIdentifier } from "./invalid-identifier.js";
import { likelyTypo } from "./likely-typo.js";
import { malformedExtensionKey } from "./malformed-extension-key.js";
import { missingIdentifier } from "./missing-identifier.js";
import { settingsNotObject } from "./settings-not-object.js";
import { unknownDocument } from "./unknown-document.js";
import { unknownLabel } from "./unknown-label.js";

export const READ_RULES: Rule[] = [
  invalidIdentifier,
  missingIdentifier,
  duplicateIdentifier,
  invalidFrontMatter,
  invalidBlock,
  unknownLabel,
  likelyTypo,
  settingsNotObject,
  ambiguousDocument,
  malformedExtensionKey,
  unknownDocument,
];
