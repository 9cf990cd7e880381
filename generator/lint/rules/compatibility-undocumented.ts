import { anyMatches, filesAround } from "../repository.js";
import type { LintRule } from "../rule.js";

const APPROACH =
  /\bcompatibility\b|\b(?:back|for)wards?[- ]compatible|\bbreaking changes?\b|\bstability\b|^#+ .*\bversioning/im;

export const compatibilityUndocumented: LintRule = {
  name: "compatibility-undocumented",
  level: "warning",
  summary: "A spec doesn't say how it may change.",
  reason:
    "SEP-2133 asks an extension to document its approach to backwards compatibility and stability. A stage does that too.",
  example: "# Search\n(and no stage, and no word on compatibility in the spec or the README)",
  remedy:
    'Add a "Compatibility" section that says what may change under this identifier, or give the extension a stage.',
  *check({ stage, file, pages }, { tree }) {
    if (stage !== null || anyMatches(tree, [...pages, ...filesAround(tree, file, "README")], APPROACH)) return;
    yield { message: "Nothing says how the extension keeps compatible.", hint: compatibilityUndocumented.remedy };
  },
};
