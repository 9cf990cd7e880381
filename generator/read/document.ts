import { ExtgenError, refuse } from "../model/error.js";
import { type Finding, finding } from "../model/finding.js";
import { identifierProblem } from "../model/identifier.js";
import type { Project, Reading } from "../model/project.js";
import { tooLarge } from "../schema/rules/too-large.js";
import { unreadableFile } from "../schema/rules/unreadable-file.js";
import type { Context } from "./context.js";
import { readDeclaredBlocks } from "./declared/blocks.js";
import { detach } from "./detach.js";
import { configPlace, documentConfig } from "./document-config.js";
import { readExtension } from "./extension.js";
import { type Identity, identify } from "./identifier/identify.js";
import { lineOf } from "./markdown/outline.js";
import { type Document, openDocument } from "./open.js";
import { documentsOf } from "./pages/documents.js";
import { furtherPages } from "./pages/further.js";
import { type Standing, standingOf } from "./pages/standing.js";
import { invalidIdentifier } from "./rules/invalid-identifier.js";
import { missingIdentifier } from "./rules/missing-identifier.js";

/** What one document says. */
export interface DocumentReading extends Reading {
  file: string;
  /** The other files that the result depends on, even if it is an error. */
  links: string[];
  /** The other documents that it read as part of itself. */
  pages: string[];
  standings: { id: string; standing: Standing }[];
}

/** Reads one document with its further pages, without regard to other specs. A fault in it becomes a finding. */
export async function readDocument(project: Project, file: string): Promise<DocumentReading> {
  const reading: DocumentReading = {
    file,
    extensions: [],
    skipped: [],
    findings: [],
    links: [],
    pages: [],
    standings: [],
  };
  await interpret(project, reading).catch((error) => reading.findings.push(...findingsOf(error, file)));
  const hasFailed = reading.findings.some(({ level }) => level === "error");
  return detach({ ...reading, links: [...new Set(reading.links)], ...(hasFailed && { extensions: [], skipped: [] }) });
}

async function interpret(project: Project, reading: DocumentReading): Promise<void> {
  const { file, findings, skipped } = reading;
  if (documentConfig(project.config, file).ignore) {
    skipped.push({ file, reason: `${project.config.file} says to ignore it.` });
    return;
  }
  const document = openDocument(project, file, findings);
  const isFrontMatterSound = findings.length === 0;
  const context: Context = { project, findings, links: new Set(), outline: document.outline };
  const found = identify(context, document);
  if (Array.isArray(found)) {
    for (const identity of found) await addExtension(project, document, identity, reading);
    return;
  }
  const [fence] = readDeclaredBlocks(context, false).fences;
  const message =
    "This block declares a schema, but the document names no extension. Add `extension: ID` to its front matter.";
  reading.links.push(...context.links);
  if (fence && isFrontMatterSound) refuse(missingIdentifier, message, { file, line: lineOf(fence) });
  skipped.push({ file, reason: found.reason });
}

async function addExtension(
  project: Project,
  whole: Document,
  identity: Identity,
  reading: DocumentReading,
): Promise<void> {
  const { id, outline } = identity;
  checkIdentifier(project, whole, identity);
  const spec = { file: outline.file, part: outline === whole.outline ? undefined : id };
  const context: Context = { project, outline, spec, findings: [], links: new Set() };
  const standing = standingOf(identity);
  reading.standings.push({ id, standing });
  try {
    const { pages, consulted } = furtherPages(context, identity, standing);
    reading.links.push(...consulted);
    const documents = documentsOf(context, { ...whole, outline }, pages);
    reading.pages.push(...documents.slice(1).map((document) => document.outline.file));
    reading.extensions.push(await readExtension(context, identity, documents));
  } finally {
    reading.links.push(...context.links);
    reading.findings.push(...context.findings.map((found) => (found.level === "error" ? found : { ...found, id })));
  }
}

function checkIdentifier(
  { config }: Project,
  { configured }: Document,
  { id, line, outline: { file } }: Identity,
): void {
  const problem = identifierProblem(id);
  if (!problem) return;
  const place = configured.id === undefined ? { file, line } : configPlace(config, file, "id");
  refuse(invalidIdentifier, `${JSON.stringify(id)} is not an identifier: ${problem}.`, place);
}

function findingsOf(error: unknown, file: string): Finding[] {
  // Parsers recurse, so nesting that no limit counts, as in a TypeScript type, ends here.
  if (error instanceof RangeError) {
    return [finding(tooLarge, { file, line: 1, message: "Something in this document is nested too deeply to read." })];
  }
  if (!(error instanceof ExtgenError)) throw error;
  return error.findings.length > 0
    ? error.findings
    : [finding(unreadableFile, { file, line: 1, message: error.message })];
}
