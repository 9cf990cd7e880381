import { experimentalNameProblem } from "../experimental.js";
import type { LintRule } from "../rule.js";

export const experimentalPackageName: LintRule = {
  name: "experimental-package-name",
  level: "error",
  summary: "The package holds an experimental extension and its name doesn't say so.",
  reason: "SEP-2133 requires it, as the name is all that many users of a package see. `generate` refuses such a name.",
  example: 'stage: experimental\n"package": { "name": "@example/search" }',
  remedy: 'Put "experimental" in the name, or generate the experimental extensions into a package of their own.',
  *check(extension, { tree, config }) {
    const name = config.values.package?.name;
    const message = name === undefined ? undefined : experimentalNameProblem(tree, [extension], name);
    if (message) yield { ...config.locate("/package/name"), message };
  },
};
