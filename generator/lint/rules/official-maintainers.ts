import { anyMatches, filesAround, speaksForMcp, standingOf } from "../repository.js";
import type { LintRule } from "../rule.js";

export const officialMaintainers: LintRule = {
  name: "official-maintainers",
  level: "error",
  summary: "An official extension's repository has no MAINTAINERS.md.",
  reason:
    "SEP-2133 leaves changes to the repository's maintainers, who are named there. Outside an `ext-*` repository or a `specification/` folder this is a warning.",
  example: "ext-search/\n  LICENSE\n  specification/",
  remedy: "Add a MAINTAINERS.md that names who reviews and accepts changes.",
  perRepository: true,
  *check(extension, { tree }) {
    const standing = standingOf(extension, tree);
    if (!speaksForMcp(standing) || anyMatches(tree, filesAround(tree, extension.file, "MAINTAINERS"), /\S/)) return;
    yield {
      message: "An official repository names its maintainers in MAINTAINERS.md, which is missing or empty.",
      hint: officialMaintainers.remedy,
      advisory: standing === "claimed",
    };
  },
};
