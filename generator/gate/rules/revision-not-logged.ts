import type { Rule } from "../../model/finding.js";

export const revisionNotLogged: Rule = {
  name: "revision-not-logged",
  level: "breaking",
  summary: "Under the lifecycle policy, a beta extension has a new revision that no changelog records.",
  reason: "SEP-3392 lets a beta extension break under one identifier only if implementers can look up what changed.",
  example: '- "revision": { "const": "2" }\n+ "revision": { "const": "3" }   (CHANGELOG.md is unchanged)',
  remedy:
    "Name the revision in a CHANGELOG.md beside the spec or in a folder above it, or in a Changelog section of the spec.",
};
