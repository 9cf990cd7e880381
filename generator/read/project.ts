import type { Project, Reading } from "../model/project.js";
import { combineReadings } from "./combine.js";
import { type DocumentReading, readDocument } from "./document.js";
import { findDocuments } from "./find.js";

export { documentConfig } from "./document-config.js";
export { mayOwn } from "./pages/nearby.js";
export { unreadLibraries } from "./sources/libraries.js";
export { identifierSpans } from "./spans.js";
export { combineReadings, type DocumentReading, findDocuments, readDocument };

/** Reads the given documents. A fault in one becomes an `error` finding, and that document gives no extension. */
export async function readDocuments(project: Project, files: string[]): Promise<Reading> {
  const documents: DocumentReading[] = [];
  for (const file of files) documents.push(await readDocument(project, file));
  return combineReadings(project, documents);
}

export async function readProject(project: Project): Promise<Reading> {
  return readDocuments(project, findDocuments(project));
}
