import { advertisedSettingsInvalid } from "./advertised-settings-invalid.js";
import { fallbackNotHonoured } from "./fallback-not-honoured.js";
import { malformedAdvertisement } from "./malformed-advertisement.js";
import { malformedIcon } from "./malformed-icon.js";
import { malformedRefusal } from "./malformed-refusal.js";
import { malformedResult } from "./malformed-result.js";
import { nothingAdvertised } from "./nothing-advertised.js";
import { probeIncomplete } from "./probe-incomplete.js";
import { requestFailed } from "./request-failed.js";
import type { ProbeRule } from "./rule.js";
import { unsafeIcon } from "./unsafe-icon.js";
import { unusableIcon } from "./unusable-icon.js";

export const PROBE_RULES: ProbeRule[] = [
  malformedAdvertisement,
  advertisedSettingsInvalid,
  fallbackNotHonoured,
  malformedRefusal,
  requestFailed,
  malformedResult,
  malformedIcon,
  unsafeIcon,
  unusableIcon,
  nothingAdvertised,
  probeIncomplete,
];
