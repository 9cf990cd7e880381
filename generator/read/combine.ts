import type { Extension } from "../model/extension.js";
import { finding } from "../model/finding.js";
import type { Project, Reading } from "../model/project.js";
import type { DocumentReading } from "./document.js";
import { configLines } from "./document-config.js";
import { duplicateIdentifier } from "./rules/duplicate-identifier.js";

/** Joins the readings of single documents, and settles which of them defines an identifier that several name. */
export function combineReadings({ config }: Project, documents: DocumentReading[]): Reading {
  const findings = documents.flatMap((document) => document.findings);
  const first = new Map<string, Extension>();
  for (const extension of documents.flatMap((document) => document.extensions)) {
    const { id, file, line, edition } = extension;
    const earlier = first.get(`${id} ${edition}`);
    if (!earlier) first.set(`${id} ${edition}`, extension);
    else {
      const message = `${earlier.file}:${earlier.line} already defines this identifier.`;
      findings.push(
        finding(duplicateIdentifier, { id, file, line, message, hint: configLines(config, file, { ignore: true }) }),
      );
    }
  }
  return { extensions: [...first.values()], skipped: documents.flatMap((document) => document.skipped), findings };
}
