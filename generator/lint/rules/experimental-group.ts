import { isExperimental } from "../experimental.js";
import { namesGroup, standingOf } from "../repository.js";
import type { LintRule } from "../rule.js";

export const experimentalGroup: LintRule = {
  name: "experimental-group",
  level: "error",
  summary: "An experimental extension names no working group or interest group.",
  reason: "SEP-2133 makes that group answerable for the experiment. Outside MCP's own repositories this is a warning.",
  example: "stage: experimental\n(and no group in the spec, the README or MAINTAINERS.md)",
  remedy: "Name the working group or interest group in the README or the spec.",
  *check(extension, { tree }) {
    if (!isExperimental(tree, extension) || namesGroup(tree, extension)) return;
    yield {
      message: "The extension is experimental and names no working group or interest group.",
      hint: experimentalGroup.remedy,
      advisory: standingOf(extension, tree) !== "official",
    };
  },
};
