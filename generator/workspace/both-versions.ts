import path from "node:path";
import type { Progress } from "../api/options.js";
import { baselineUnreadable } from "../gate/rules/baseline-unreadable.js";
import { groupBy } from "../model/collections.js";
import { ExtgenError } from "../model/error.js";
import type { Extension } from "../model/extension.js";
import { type Finding, finding } from "../model/finding.js";
import type { Reading } from "../model/project.js";
import { type DocumentReading, findDocuments, readDocument } from "../read/project.js";
import type { Baseline, SpecBaseline } from "./baseline.js";
import { type DocumentReader, noSpecs, readFiles, readSound, refuseErrors } from "./read.js";
import { deletedDocuments, familyOf, incompleteFamilies, usualDocuments, withRelatives } from "./relatives.js";
import { isSameDocument, isSameFile, untouchedDocuments } from "./unchanged.js";
import type { Workspace } from "./workspace.js";

/** The two sides of the gate. */
export interface BothVersions {
  before: Extension[];
  after: Extension[];
  /** Identifiers whose specs are the same on both sides, and were not parsed. */
  untouched: string[];
  /** A break for each fault that keeps a spec from being read at the baseline. */
  unreadable: Finding[];
}

/** Reads as much of the project and its baseline as comparing them needs. */
export async function readBothVersions(
  workspace: Workspace,
  baseline: Baseline,
  onProgress?: Progress,
): Promise<BothVersions> {
  const versions =
    "extensions" in baseline
      ? {
          before: baseline.extensions,
          after: (await readSound(workspace, onProgress)).extensions,
          untouched: [],
          unreadable: [],
        }
      : await readChanged(workspace, baseline, onProgress);
  let { before, after } = versions;
  const families = incompleteFamilies(before, after);
  if (families.size === 0) return versions;
  if (workspace.paths.length > 0) after = await withRelatives(workspace, after, families, usualDocuments(workspace));
  if ("kind" in baseline && baseline.kind === "commit") {
    const candidates = [
      ...(workspace.paths.length > 0 ? usualDocuments(baseline) : []),
      ...deletedDocuments(baseline, workspace),
    ];
    before = await withRelatives(baseline, before, families, candidates);
  }
  return { ...versions, before, after };
}

async function readChanged(workspace: Workspace, baseline: SpecBaseline, onProgress?: Progress): Promise<BothVersions> {
  const files = findDocuments(workspace);
  const inBaseline = new Set(baseline.files);
  const untouched = untouchedDocuments(
    workspace,
    baseline,
    files.filter((file) => inBaseline.has(file)),
  );
  const readCurrent = remembering(readDocument);
  const readOld = remembering(async (_, file) => {
    const current = isSameDocument(workspace, baseline, file) ? await readCurrent(workspace, file) : undefined;
    return current?.links.every((link) => isSameFile(workspace, baseline, link))
      ? current
      : readDocument(baseline, file);
  });
  const readTouched = async (): Promise<[current: Reading, old: Reading]> => [
    await readFiles(
      workspace,
      files.filter((file) => !untouched.has(file)),
      onProgress,
      readCurrent,
    ),
    await readFiles(
      baseline,
      baseline.files.filter((file) => !untouched.has(file)),
      onProgress,
      readOld,
    ),
  ];

  // Beside a changed spec of its family, an untouched one matters too: as a duplicate, an edition or a successor.
  const families = new Set((await readTouched()).flatMap(({ extensions }) => extensions.map(familyOf)));
  for (const [file, id] of untouched) if (families.has(familyOf({ id }))) untouched.delete(file);
  const [current, old] = await readTouched();

  refuseErrors(current);
  if (current.extensions.length + old.extensions.length + untouched.size === 0) throw noSpecs(workspace, current);
  if (baseline.kind === "file" && old.extensions.length + old.findings.length + untouched.size === 0) {
    throw new ExtgenError(
      `The baseline ${baseline.label} defines no extension. ${old.skipped[0]?.reason ?? ""}`.trim(),
    );
  }
  return {
    before: old.extensions,
    after: current.extensions,
    untouched: [...untouched.values()],
    unreadable: unreadable(old, current),
  };
}

function remembering(read: DocumentReader): DocumentReader {
  const readings = new Map<string, DocumentReading>();
  return async (project, file) => {
    const reading = readings.get(file) ?? (await read(project, file));
    readings.set(file, reading);
    return reading;
  };
}

/** A spec that was unreadable would otherwise pass as new. */
function unreadable(old: Reading, current: Reading): Finding[] {
  const errors = old.findings.filter(({ level }) => level === "error");
  const known = new Set(old.extensions.map(({ id }) => id));
  return [...groupBy(errors, ({ file }) => file)].flatMap(([file, [error]]) => {
    const seemsNew = current.extensions.filter(({ id }) => !known.has(id));
    const now =
      current.extensions.find((extension) => [extension.file, ...extension.links].includes(file)) ?? seemsNew[0];
    if (!now || !error) return [];
    const message = `At the baseline, ${path.posix.basename(file)} can't be read (line ${error.line}: ${error.message})`;
    const hint = "Compare with a baseline from before the fault, or waive this.";
    return [finding(baselineUnreadable, { message, hint, id: now.id, pointer: "", file: now.file, line: now.line })];
  });
}
