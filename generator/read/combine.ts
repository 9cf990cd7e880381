import { groupBy } from "../model/collections.js";
import { isArchived } from "../model/editions.js";
import type { Extension } from "../model/extension.js";
import { finding } from "../model/finding.js";
import type { Project, Reading } from "../model/project.js";
import type { DocumentReading } from "./document.js";
import { configLines, unknownDocuments } from "./document-config.js";
import { isFirmer, type Standing } from "./pages/standing.js";
import { ambiguousDocument } from "./rules/ambiguous-document.js";
import { duplicateIdentifier } from "./rules/duplicate-identifier.js";

interface Claimant {
  extension: Extension;
  standing: Standing;
}

/** Joins the readings of single documents, and settles which of them defines an identifier that several name. */
export function combineReadings(project: Project, all: DocumentReading[]): Reading {
  const documents = withoutPages(all);
  const claimants = documents.flatMap(({ extensions, standings }) =>
    extensions.map(
      (extension): Claimant => ({
        extension,
        standing: standings.find(({ id }) => id === extension.id)?.standing ?? "implied",
      }),
    ),
  );
  const owners = new Map<string, Claimant>();
  for (const claimant of claimants) {
    const owner = owners.get(editionKey(claimant));
    if (!owner || beats(claimant, owner)) owners.set(editionKey(claimant), claimant);
  }

  const reading: Reading = {
    extensions: [],
    skipped: documents.flatMap((document) => document.skipped),
    findings: [...documents.flatMap((document) => document.findings), ...unknownDocuments(project)],
  };
  for (const claimant of claimants) {
    const owner = owners.get(editionKey(claimant)) ?? claimant;
    if (owner === claimant) reading.extensions.push(claimant.extension);
    else giveWay(claimant, owner, project, reading);
  }
  return reading;
}

/** What a page says on its own doesn't count once a spec has read it. Two that list each other both stay. */
function withoutPages(documents: DocumentReading[]): DocumentReading[] {
  const uses = groupBy(
    documents.flatMap(({ file, pages }) => pages.map((page) => ({ page, owner: file }))),
    ({ page }) => page,
  );
  return documents.filter(({ file, pages }) => (uses.get(file) ?? []).every(({ owner }) => pages.includes(owner)));
}

/** A live spec beats an archived one, a firm claim a weaker one, and a spec with substance a page that repeats its name. */
function beats(claimant: Claimant, other: Claimant): boolean {
  if (isArchived(claimant.extension) !== isArchived(other.extension)) return isArchived(other.extension);
  if (claimant.standing !== other.standing) return isFirmer(claimant.standing, other.standing);
  const isPlain = claimant.standing !== "declared" && !claimant.standing.endsWith("negotiated");
  return isPlain && substanceOf(claimant) > substanceOf(other);
}

function substanceOf({ extension: { settings, fallback, methods } }: Claimant): number {
  return [settings.client ?? settings.server, fallback, methods[0]].filter(Boolean).length;
}

function giveWay(claimant: Claimant, owner: Claimant, { config }: Project, { skipped, findings }: Reading): void {
  const { id, file, line, requirements } = claimant.extension;
  const defined = `${owner.extension.file}:${owner.extension.line}`;
  if (isArchived(claimant.extension) && !isArchived(owner.extension)) {
    skipped.push({ file, reason: `It is an archived copy of ${id}, which ${defined} defines.` });
    return;
  }
  const ignore = `add to ${config.file}:\n${configLines(config, file, { ignore: true })}`;
  const isEqual = !beats(owner, claimant);
  if (isEqual && isFirmer(claimant.standing, "implied and negotiated")) {
    const hint = `Give it another identifier, list it under "pages" of the other, or, if it is not the spec, ${ignore}`;
    findings.push(finding(duplicateIdentifier, { id, file, line, message: `${defined} already defines ${id}.`, hint }));
    return;
  }
  skipped.push({ file, reason: `It accompanies ${id}, which ${defined} defines.` });
  if (!isEqual && requirements.length === 0) return;
  const message = `This page and ${defined} are about one extension. Only that one is read, and the gate doesn't compare this one.`;
  const hint = `To have it read, list it under "pages" of that one. Else ${ignore}`;
  findings.push(finding(ambiguousDocument, { id, file, line, message, hint }));
}

function editionKey({ extension: { id, edition } }: Claimant): string {
  return `${id} ${edition}`;
}
