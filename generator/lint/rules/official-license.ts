import { anyMatches, filesAround, speaksForMcp, standingOf } from "../repository.js";
import type { LintRule } from "../rule.js";

const APACHE_2 = /Apache[\s-]+(?:License,?\s+)?(?:Version\s+|v)?2\.0/i;

export const officialLicense: LintRule = {
  name: "official-license",
  level: "error",
  summary: "An official extension's repository has no Apache-2.0 licence file.",
  reason:
    "SEP-2133 requires it of every extension under `io.modelcontextprotocol`. Outside an `ext-*` repository or a `specification/` folder this is a warning.",
  example: "LICENSE: MIT License",
  remedy: "Put the text of the Apache License 2.0 in LICENSE.",
  perRepository: true,
  *check(extension, { tree }) {
    const standing = standingOf(extension, tree);
    if (!speaksForMcp(standing)) return;
    const files = filesAround(tree, extension.file, "LICENSE", "LICENCE", "LICENSE-APACHE", "COPYING");
    if (anyMatches(tree, files, APACHE_2)) return;
    yield {
      message: `Official extensions are licensed under Apache-2.0, and ${files[0] ? `${files[0]} is another licence` : "there is no LICENSE file"}.`,
      hint: officialLicense.remedy,
      advisory: standing === "claimed",
    };
  },
};
