import type { DocumentConfig } from "../model/config.js";
import { type Finding, finding } from "../model/finding.js";
import type { Place } from "../model/place.js";
import type { Project } from "../model/project.js";
import type { Shape, SourceKind } from "../model/shape.js";
import type { JsonSource } from "../schema/json-source.js";
import { loadShape } from "../schema/load.js";
import { configLines } from "./document-config.js";
import type { Outline } from "./markdown/outline.js";
import { attempt } from "./problems.js";
import { ambiguousDocument } from "./rules/ambiguous-document.js";

/** One document being read, and what its readers collect on the way. */
export interface Context {
  project: Project;
  outline: Outline;
  findings: Finding[];
  /** The other files that the reading depends on. */
  links: Set<string>;
  /** The document that defines the extension, and the identifier if it defines several. The config speaks of these. */
  spec?: { file: string; part?: string | undefined };
}

/** Checks and normalises a schema, and notes the files that it came from. Throws if it is invalid. */
export function shapeOf(
  { project: { tree }, links }: Context,
  source: JsonSource,
  kind: SourceKind,
  options?: { pointer?: string; definitions?: boolean },
): Shape {
  // Noted as they are asked for, so that a file that is missing or broken counts too.
  const read = (file: string): string | undefined => {
    links.add(file);
    return tree.read(file);
  };
  return loadShape(
    source,
    kind,
    { name: tree.name, kind: (path) => tree.kind(path), list: (path) => tree.list(path), read },
    { ...options, keepsNames: true },
  ).shape;
}

/** Reports a doubt about the reading, with the config that would settle it. */
export function ask(context: Context, where: number | Place, message: string, answer: DocumentConfig): void {
  const { config } = context.project;
  const { file, part } = context.spec ?? { file: context.outline.file };
  const lines = configLines(config, file, part === undefined ? answer : { extensions: { [part]: answer } });
  warn(context, where, message, `Settle it in ${config.file}:\n${lines}`);
}

/** Reports something that may not be read as its author meant it. */
export function warn({ outline, findings }: Context, where: number | Place, message: string, hint: string): void {
  const { file, line } = typeof where === "number" ? { file: outline.file, line: where } : where;
  findings.push(finding(ambiguousDocument, { file, line, message, hint }));
}

/** Runs a step whose result the reading can do without. A fault in its input is reported as a warning. */
export function tolerate<T>({ findings }: Context, step: () => T): T | undefined {
  const faults: Finding[] = [];
  const result = attempt(faults, step);
  for (const { file, line, message } of faults) {
    findings.push(finding(ambiguousDocument, { file, line, message: `${message} The gate can't compare this type.` }));
  }
  return result;
}
