import { ExtgenError } from "../model/error.js";
import type { Extension } from "../model/extension.js";
import { type Finding, finding } from "../model/finding.js";
import { identifierProblem } from "../model/identifier.js";
import type { Project, Reading } from "../model/project.js";
import { configuredMessages, configuredMethods, configuredSettings } from "./configured.js";
import type { Context } from "./context.js";
import { readDeclaredBlocks } from "./declared/blocks.js";
import { readFrontMatter } from "./declared/front-matter.js";
import { configLines, documentConfig } from "./document-config.js";
import { readFallback } from "./fallback.js";
import { layoutOf } from "./layout.js";
import { outlineOf } from "./markdown/outline.js";
import { parseMarkdown } from "./markdown/parse.js";
import { readRequirements } from "./requirements.js";
import { invalidIdentifier } from "./rules/invalid-identifier.js";
import { unreadableDocument } from "./rules/unreadable-document.js";

/** What one document says. */
export interface DocumentReading extends Reading {
  /** The other files that the result depends on, even if it is an error. */
  links: string[];
}

/** Reads one document, without regard to the others. A fault in it becomes a finding. */
export async function readDocument(project: Project, file: string): Promise<DocumentReading> {
  const findings: Finding[] = [];
  const links = new Set<string>();
  let result: Extension | string | undefined;
  try {
    result = await readExtension(project, file, findings, links);
  } catch (error) {
    if (!(error instanceof ExtgenError)) throw error;
    const unlocated = finding(unreadableDocument, { file, line: 1, message: error.message });
    findings.push(...(error.findings.length > 0 ? error.findings : [unlocated]));
  }
  const sound = !findings.some(({ level }) => level === "error");
  return {
    extensions: sound && typeof result === "object" ? [result] : [],
    skipped: sound && typeof result === "string" ? [{ file, reason: result }] : [],
    findings,
    links: [...links],
  };
}

async function readExtension(
  project: Project,
  file: string,
  findings: Finding[],
  links: Set<string>,
): Promise<Extension | string> {
  const configured = documentConfig(project.config, file);
  if (configured.ignore) return `${project.config.file} says to ignore it.`;
  const text = project.tree.read(file);
  if (text === undefined) throw new ExtgenError(`${file} does not exist.`);
  const front = readFrontMatter(text, file, findings);
  const root = parseMarkdown(text, file);
  const outline = outlineOf(root, text, file);
  const context: Context = { project, outline, findings, links };
  const declared = readDeclaredBlocks(context, front.extension !== undefined);
  const id = configured.id ?? front.extension?.value;
  if (id === undefined)
    return `It names no identifier. Add ${configLines(project.config, file, { id: "com.example/name" })}`;
  const line = front.extension?.line ?? 1;
  const problem = identifierProblem(id);
  if (problem)
    findings.push(
      finding(invalidIdentifier, { file, line, message: `${JSON.stringify(id)} is not an identifier: ${problem}.` }),
    );
  const layout = layoutOf(file);
  const read = readFallback(outline);
  const stated = { ...(front.fallback && { mode: front.fallback.value }), ...configured.fallback };
  return {
    id,
    file,
    line,
    title: front.title?.value ?? outline.sections[0]?.title ?? null,
    stage: configured.stage ?? front.stage?.value ?? layout.stage,
    edition: layout.edition,
    settings: { client: null, server: null, ...declared.settings, ...configuredSettings(context, configured) },
    rivals: [],
    fallback:
      read || Object.keys(stated).length > 0
        ? { mode: "core", notes: "", line: front.fallback?.line ?? line, ...read, ...stated }
        : null,
    methods: configuredMethods(context, configured, declared.methods, line),
    messages: configuredMessages(context, configured),
    requirements: readRequirements(root),
    examples: [],
    icons: front.icons?.value ?? [],
    links: [...links],
  };
}
