import type { Extension } from "../model/extension.js";
import { finding } from "../model/finding.js";
import type { Project, Reading } from "../model/project.js";
import type { DocumentReading } from "./document.js";
import { configLines, unknownDocuments } from "./document-config.js";
import { ambiguousDocument } from "./rules/ambiguous-document.js";
import { duplicateIdentifier } from "./rules/duplicate-identifier.js";

/** Joins the readings of single documents, and settles which of them defines an identifier that several name. */
export function combineReadings(project: Project, documents: DocumentReading[]): Reading {
  const { config } = project;
  const claimants = documents.flatMap((document) =>
    document.extensions.map((extension) => ({ extension, rank: rankOf(extension, document) })),
  );
  const owners = new Map<string, (typeof claimants)[number]>();
  for (const claimant of claimants) {
    const key = editionKey(claimant.extension);
    if (claimant.rank > (owners.get(key)?.rank ?? -1)) owners.set(key, claimant);
  }

  const reading: Reading = {
    extensions: [],
    skipped: documents.flatMap((document) => document.skipped),
    findings: [...documents.flatMap((document) => document.findings), ...unknownDocuments(project)],
  };
  for (const { extension, rank } of claimants) {
    const owner = owners.get(editionKey(extension));
    if (!owner || owner.extension === extension) {
      reading.extensions.push(extension);
      continue;
    }
    const { id, file, line } = extension;
    const defined = `${owner.extension.file}:${owner.extension.line}`;
    const ignore = `add to ${config.file}:\n${configLines(config, file, { ignore: true })}`;
    if (rank === owner.rank && rank >= STATED) {
      const hint = `Give it another identifier, or, if it is not the spec, ${ignore}`;
      reading.findings.push(
        finding(duplicateIdentifier, { id, file, line, message: `${defined} already defines ${id}.`, hint }),
      );
      continue;
    }
    reading.skipped.push({ file, reason: `It accompanies ${id}, which ${defined} defines.` });
    if (rank === owner.rank || extension.requirements.length > 0) {
      const message = `This page and ${defined} are about one extension. Only that one is read, and the gate doesn't compare this one.`;
      reading.findings.push(
        finding(ambiguousDocument, { id, file, line, message, hint: `If that is right, ${ignore}` }),
      );
    }
  }
  return reading;
}

const STATED = 10;
const DECLARED = 20;

/** A page that only repeats the identifier gives way to the one that shows how the extension is negotiated. */
function rankOf({ settings, examples, fallback, methods }: Extension, { basis }: DocumentReading): number {
  if (basis === "declared") return DECLARED;
  const negotiates = settings.client !== null || settings.server !== null || examples.length > 0;
  const substance = Number(fallback !== null) + Number(methods.length > 0);
  if (basis === "stated") return negotiates ? STATED + 3 : STATED + substance;
  return negotiates ? 3 : substance;
}

function editionKey({ id, edition, stage }: Extension): string {
  return `${id} ${edition} ${stage === "archived"}`;
}
