import { isExperimental } from "../experimental.js";
import { anyMatches, filesAround } from "../repository.js";
import type { LintRule } from "../rule.js";

export const experimentalReadme: LintRule = {
  name: "experimental-readme",
  level: "error",
  summary: "An extension is experimental and no README says so.",
  reason: "SEP-2133 requires the notice, so that nobody takes an experiment for something to rely on.",
  example: "stage: experimental\n(and a README without the word)",
  remedy: 'Say "experimental" in the README of the repository, or of a folder that holds the spec.',
  perRepository: true,
  *check(extension, { tree }) {
    if (!isExperimental(tree, extension)) return;
    const readmes = filesAround(tree, extension.file, "README").filter((file) => file !== extension.file);
    // The repository's own name, in a title or a link, is no notice.
    if (anyMatches(tree, readmes, /\bexperimental\b(?!-ext-)/i)) return;
    yield {
      message: `The extension is experimental, and ${readmes[0] ? `${readmes[0]} doesn't say so` : "there is no README to say so"}.`,
      hint: experimentalReadme.remedy,
    };
  },
};
