import { ExtgenError } from "../model/error.js";
import type { Finding } from "../model/finding.js";
import { counted } from "../model/names.js";
import type { Progress, Project, Reading } from "../model/project.js";
import { combineReadings, type DocumentReading, findDocuments, readDocument } from "../read/project.js";
import type { Workspace } from "./workspace.js";
import { shownPath } from "./workspace.js";

export type DocumentReader = (project: Project, file: string) => Promise<DocumentReading>;

const MOST_SKIPPED = 10;

export async function readFiles(
  project: Project,
  files: string[],
  onProgress?: Progress,
  read: DocumentReader = readDocument,
): Promise<Reading> {
  const documents: DocumentReading[] = [];
  for (const file of files) {
    documents.push(await read(project, file));
    onProgress?.("Reading", documents.length, files.length);
  }
  return combineReadings(project, documents);
}

/** Reads the project for a job that needs every spec to be sound, and at least one. */
export async function readSound(workspace: Workspace, onProgress?: Progress, read?: DocumentReader): Promise<Reading> {
  const reading = await readFiles(workspace, findDocuments(workspace), onProgress, read);
  refuseErrors(reading);
  if (reading.extensions.length === 0) throw noSpecs(workspace, reading);
  return reading;
}

export function refuseErrors(reading: Reading): void {
  const errors = errorsOf(reading);
  if (errors.length > 0) throw new ExtgenError(`The specs have ${counted(errors.length, "error")}.`, errors);
}

export function errorsOf({ findings }: Reading): Finding[] {
  return findings.filter(({ level }) => level === "error");
}

/** Finding nothing is never a success: a mistyped folder would pass every check. */
export function noSpecs(workspace: Workspace, { skipped }: Pick<Reading, "skipped">): ExtgenError {
  const named = workspace.paths.map((file) => shownPath(workspace, file));
  const places = named.length > 0 ? named : (workspace.config.values.specs ?? ["specs/", "specification/"]);
  const reasons = skipped
    .slice(0, MOST_SKIPPED)
    .map(({ file, reason }) => `  ${shownPath(workspace, file)}: ${reason}`);
  if (skipped.length > MOST_SKIPPED)
    reasons.push(`  and ${skipped.length - MOST_SKIPPED} more, which extgen inspect lists.`);
  const advice = skipped.length > 0 ? reasons : ["Name the specs' folder, or run extgen init or extgen new ID."];
  return new ExtgenError([`No extension spec was found in ${places.join(" or ")}.`, ...advice].join("\n"));
}

export function unknownIdentifier(id: string, extensions: { id: string }[]): ExtgenError {
  const known = [...new Set(extensions.map((extension) => extension.id))];
  return new ExtgenError(`No spec defines ${id}. The specs define: ${known.join(", ")}.`);
}
