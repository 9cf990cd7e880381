import { isExperimental } from "../experimental.js";
import { namesGroup, standingOf } from "../repository.js";
import type { LintRule } from "../rule.js";

export const officialGroup: LintRule = {
  name: "official-group",
  level: "warning",
  summary: "An official extension names no working group or interest group.",
  reason: "SEP-2133 asks for such a group, to guide the extension and to gather input on it.",
  example: "extension: io.modelcontextprotocol/search\n(and no group in the spec, the README or MAINTAINERS.md)",
  remedy: "Name the working group or interest group in the README or the spec.",
  perRepository: true,
  *check(extension, { tree }) {
    if (standingOf(extension, tree) !== "official" || isExperimental(tree, extension) || namesGroup(tree, extension))
      return;
    yield {
      message: "An official extension should name its working group or interest group.",
      hint: officialGroup.remedy,
    };
  },
};
