import type { Rule } from "../../model/finding.js";
import { danglingRef } from "./dangling-ref.js";
import { invalidConfig } from "./invalid-config.js";
import { invalidJson } from "./invalid-json.js";
import { invalidSchema } from "./invalid-schema.js";
import { networkRef } from "./network-ref.js";
import { tooLarge } from "./too-large.js";
import { unreadableFile } from "./unreadable-file.js";

export const INPUT_RULES: Rule[] = [
  invalidJson,
  invalidSchema,
  invalidConfig,
  danglingRef,
  networkRef,
  tooLarge,
  unreadableFile,
];
