import type { Rule } from "../../model/finding.js";

export const subpathChanged: Rule = {
  name: "subpath-changed",
  level: "review",
  summary: "An extension has another subpath in the generated package.",
  reason: "Nothing changes on the wire, but programs that import the old subpath stop loading.",
  example: "  com.example/search\n+ org.sample/search",
  remedy: "Keep the old subpath with `package.subpaths` in the config, or release a major version.",
};
