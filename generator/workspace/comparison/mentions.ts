import type { Project } from "../../model/project.js";
import { textOf } from "../../model/tree.js";
import { documentConfig } from "../../read/project.js";

/** The documents whose text or config has one of these identifiers or file names, in any version. It parses nothing. */
export function documentsMentioning({ tree, config }: Project, files: string[], names: Iterable<string>): string[] {
  // Markdown may put a backslash before an underscore.
  const patterns = [...names].map((name) => name.replace(/[^\w/]/g, "\\$&").replaceAll("_", "\\\\?_"));
  if (patterns.length === 0) return [];
  const mention = new RegExp(`(?:${patterns.join("|")})(?![A-Za-z0-9])`);
  return files.filter(
    (file) => mention.test(JSON.stringify(documentConfig(config, file))) || mention.test(textOf(tree, file) ?? ""),
  );
}
