import type { Recogniser } from "../recogniser.js";
import { settingsByReference } from "./by-reference.js";
import { declarers } from "./declarers.js";
import { fallbackInNegotiation } from "./fallback-in-negotiation.js";
import { fallbackUnderTitles } from "./fallback-under-titles.js";
import { settingsInDeclarations } from "./in-declarations.js";
import { settingsInExamples } from "./in-examples.js";
import { settingsInGroups } from "./in-groups.js";
import { settingsInHeadings } from "./in-headings.js";
import { settingsInSchemaBlocks } from "./in-schema-blocks.js";
import { settingsInSchemaFiles } from "./in-schema-files.js";
import { settingsInSentences } from "./in-sentences.js";
import { settingsInTypes } from "./in-types.js";
import { likelyDeclarers } from "./likely-declarers.js";
import { unreadSettings } from "./no-settings.js";
import { requires } from "./requires.js";
import { sharedSettings } from "./shared-settings.js";
import { unreadNames } from "./unread-names.js";

/** Among facts of equal authority, those of an earlier recogniser come first. */
export const HANDSHAKE_RECOGNISERS: Recogniser[] = [
  settingsInSchemaFiles,
  settingsInSchemaBlocks,
  settingsInTypes,
  settingsInGroups,
  settingsInHeadings,
  settingsByReference,
  settingsInSentences,
  settingsInDeclarations,
  settingsInExamples,
  sharedSettings,
  fallbackUnderTitles,
  fallbackInNegotiation,
  declarers,
  unreadSettings,
  unreadNames,
  likelyDeclarers,
  requires,
];
