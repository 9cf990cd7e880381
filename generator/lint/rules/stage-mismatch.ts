import { layoutOf } from "../../read/layout.js";
import type { LintRule } from "../rule.js";

export const stageMismatch: LintRule = {
  name: "stage-mismatch",
  level: "error",
  summary: "An extension states one stage and stands in the folder of another.",
  reason: "Under SEP-3392 the folder gives the stage. Readers go by the folder, and extgen by what is stated.",
  example: "specification/stable/search/draft/search.md\nstage: beta",
  remedy: "Move the document, or drop the stated `stage`.",
  *check({ file, stage }) {
    const folder = layoutOf(file).stage;
    if (folder === null || folder === stage) return;
    yield { message: `The stage is given as ${stage}, but the document is in ${folder}/.`, hint: stageMismatch.remedy };
  },
};
