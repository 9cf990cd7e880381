import type { Rule } from "../../model/finding.js";

export const identifierRemoved: Rule = {
  name: "identifier-removed",
  level: "breaking",
  summary: "An extension is gone, with no successor and without being archived.",
  reason: "Peers still declare it, and programs still import it from the generated package.",
  example: "- specs/search.md   (com.example/search)",
  remedy:
    'Restore the spec, replace it with the next -vN, or move it to an archived/ folder (or set "stage: archived").',
};
