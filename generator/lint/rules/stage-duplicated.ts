import type { LintRule } from "../rule.js";

export const stageDuplicated: LintRule = {
  name: "stage-duplicated",
  level: "error",
  summary: "An extension stands under two stages.",
  reason:
    "Under SEP-3392 an extension has one stage, which decides what may change. An archived copy beside the live spec is a warning, unless the policy is `lifecycle`.",
  example: "specification/stable/search/2026-07-28/search.md\nspecification/beta/search/draft/search.md",
  remedy: "Move all its revisions and its draft under one stage.",
  *check({ id, stage }, { config }, { extensions }) {
    const first = extensions.find((other) => other.id === id && other.stage !== null);
    if (stage === null || !first || first.stage === stage) return;
    yield {
      message: `It is ${stage} here, and ${first.stage} in ${first.file}.`,
      hint: stageDuplicated.remedy,
      advisory: config.values.policy !== "lifecycle" && [stage, first.stage].includes("archived"),
    };
  },
};
