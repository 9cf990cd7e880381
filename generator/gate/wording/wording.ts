import type { Extension } from "../../model/extension.js";
import type { Finding } from "../../model/finding.js";
import { diffRequirements } from "./diff.js";

/** The findings about declarations, and those that only the words of the two versions show. */
export function withWording(declared: Finding[], before: Extension, after: Extension): Finding[] {
  return [...declared, ...diffRequirements(before, after)];
}
