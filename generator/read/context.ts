import type { Shape, SourceKind } from "../model/extension.js";
import type { Finding } from "../model/finding.js";
import type { Project } from "../model/project.js";
import type { JsonSource } from "../schema/json-source.js";
import { loadShape } from "../schema/load.js";
import type { Outline } from "./markdown/outline.js";

/** One document being read, and what its readers collect on the way. */
export interface Context {
  project: Project;
  outline: Outline;
  findings: Finding[];
  /** The other files that the reading depends on. */
  links: Set<string>;
}

/** Checks and normalises a schema, and notes the files that it came from. Throws if it is invalid. */
export function shapeOf(
  context: Context,
  source: JsonSource,
  kind: SourceKind,
  options?: { pointer?: string; definitions?: boolean },
): Shape {
  const { shape, links } = loadShape(source, kind, context.project.tree, options);
  for (const link of links) context.links.add(link);
  return shape;
}
