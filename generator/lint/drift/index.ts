import type { LintRule } from "../rule.js";
import { exampleInvalid } from "./example-invalid.js";
import { messageExampleInvalid } from "./message-example-invalid.js";
import { messagesDisagree } from "./messages-disagree.js";
import { settingsDisagree } from "./settings-disagree.js";

/** The rules that hold a spec to itself: its prose, its source files and its examples. */
export const DRIFT_RULES: LintRule[] = [exampleInvalid, messageExampleInvalid, settingsDisagree, messagesDisagree];
