import { groupBy } from "../../model/collections.js";
import type { BaselineVersion, Comparison } from "../../model/comparison.js";
import { ExtgenError } from "../../model/error.js";
import type { Extension } from "../../model/extension.js";
import type { Progress, Reading } from "../../model/project.js";
import { findDocuments, specRoots } from "../../read/find.js";
import type { Baseline, PackageBaseline, SpecBaseline } from "../baseline/baseline.js";
import { type DocumentReader, noSpecs, readFiles, readSound, refuseErrors } from "../read.js";
import type { Workspace } from "../workspace.js";
import { affectedDocuments } from "./affected.js";
import { FormerHomes } from "./former-homes.js";
import { borrowedFiles, changedAndSkipped, unreadableExtensions } from "./gaps.js";
import { Readers } from "./readers.js";
import { incompleteFamilies, withRelatives } from "./relatives.js";
import { refuseEmptySubmodules } from "./submodules.js";

export interface ComparisonOptions {
  onProgress?: Progress | undefined;
  /** Also read the documents that the change can't affect. */
  whole?: boolean;
}

/** Reads as much of the project and its baseline as comparing them needs. */
export function readComparison(
  workspace: Workspace,
  baseline: Baseline,
  options: ComparisonOptions,
): Promise<Comparison> {
  refuseEmptySubmodules(workspace, specRoots(workspace));
  return baseline.kind === "package"
    ? withPackage(workspace, baseline, options)
    : withSpecs(workspace, baseline, options);
}

async function withPackage(
  workspace: Workspace,
  baseline: PackageBaseline,
  options: ComparisonOptions,
): Promise<Comparison> {
  const { extensions } = await readSound(workspace, options.onProgress);
  const whole = await withRelatives(workspace, extensions, incompleteFamilies(baseline.extensions, extensions));
  const after = { ...workspace, extensions: whole };
  return { before: baseline, after, unreadable: [], skipped: [], untouched: 0, borrowed: [] };
}

async function withSpecs(
  workspace: Workspace,
  baseline: SpecBaseline,
  options: ComparisonOptions,
): Promise<Comparison> {
  const readers = new Readers(workspace, baseline);
  const readCurrent: DocumentReader = (_, file) => readers.current(file);
  const readOld: DocumentReader = (_, file) => readers.old(file);
  const all = findDocuments(workspace);
  const files = options.whole ? all : await affectedDocuments(readers, all);
  const oldFiles = files.length < all.length ? files : baseline.files;
  const current = await readFiles(workspace, files, options.onProgress, readCurrent);
  const old = await readFiles(baseline, oldFiles, options.onProgress, readOld);
  refuseEmptySubmodules(workspace, readers.currentLinks());
  refuseErrors(current);
  refuseNothing(readers, current, old);

  const families = incompleteFamilies(old.extensions, current.extensions);
  const after = await withRelatives(workspace, current.extensions, families, readCurrent);
  const known =
    baseline.kind === "commit" ? await withRelatives(baseline, old.extensions, families, readOld) : old.extensions;
  const elsewhere = await readFormerHomes(readers, known, after);
  if (baseline.kind === "commit") baseline.checkComplete([]);

  const before = [...known, ...elsewhere.extensions];
  return {
    before: baselineVersion(readers, before),
    after: { ...workspace, extensions: after },
    unreadable: unreadableExtensions([...old.findings, ...elsewhere.findings], before, after),
    skipped: changedAndSkipped(readers, current, old),
    untouched: all.length - files.length,
    borrowed: borrowedFiles(readers, before),
  };
}

function refuseNothing({ workspace, baseline }: Readers, current: Reading, old: Reading): void {
  if (current.extensions.length + old.extensions.length === 0) throw noSpecs(workspace, current);
  if (baseline.kind !== "file" || old.extensions.length + old.findings.length > 0) return;
  throw new ExtgenError(`The baseline ${baseline.label} defines no extension. ${old.skipped[0]?.reason ?? ""}`.trim());
}

/** What the rest of the baseline has of the extensions that seem new, and the faults of their own old documents. */
async function readFormerHomes(
  readers: Readers,
  before: Extension[],
  after: Extension[],
): Promise<Omit<Reading, "skipped">> {
  const known = new Set(before.map(({ id }) => id));
  const arrivals = groupBy(
    after.filter(({ id }) => !known.has(id)),
    ({ id }) => id,
  );
  if (arrivals.size === 0) return { extensions: [], findings: [] };
  const homes = new FormerHomes(readers, [...arrivals.keys()]);
  const extensions: Extension[] = [];
  for (const editions of arrivals.values()) extensions.push(...(await homes.of(editions)));
  return { extensions, findings: homes.faults };
}

function baselineVersion({ workspace, baseline }: Readers, extensions: Extension[]): BaselineVersion {
  const { tree, config, root, kind } = baseline;
  // A file or folder beside the specs is read with the current config, and one elsewhere may never have had any.
  const isCurrentConfig = root === workspace.root && config.file === workspace.config.file;
  if (kind !== "commit" && (isCurrentConfig || !tree.kind(config.file))) return { extensions, tree };
  return { extensions, tree, config, subpaths: config.values.package?.subpaths ?? {} };
}
