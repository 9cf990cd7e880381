import type { Comparison } from "../../model/comparison.js";
import type { Extension, Skipped } from "../../model/extension.js";
import type { Finding } from "../../model/finding.js";
import type { Reading } from "../../model/project.js";
import { textOf } from "../../model/tree.js";
import { documentConfig } from "../../read/project.js";
import { isSameFile } from "./change.js";
import type { Readers } from "./readers.js";

// What could not be compared, so that the report can say so.

/** A spec that can't be read at the baseline would otherwise pass as new. */
export function unreadableExtensions(
  findings: Finding[],
  before: Extension[],
  after: Extension[],
): Comparison["unreadable"] {
  const known = new Set(before.map(({ id }) => id));
  const seemNew = after.filter(({ id }) => !known.has(id));
  const faults = new Map<string, Comparison["unreadable"][number]>();
  for (const fault of findings.filter(({ level }) => level === "error")) {
    const owners = after.filter(({ file, links }) => file === fault.file || links.includes(fault.file));
    // A file that no spec has now may have moved, and be the old self of any new one.
    for (const extension of owners.length > 0 ? owners : seemNew) {
      if (!faults.has(extension.id)) faults.set(extension.id, { extension, fault });
    }
  }
  return [...faults.values()];
}

/** The documents that are new or edited, and that neither are part of an extension nor are ignored by the config. */
export function changedAndSkipped({ workspace, baseline }: Readers, current: Reading, old: Reading): Skipped[] {
  const parts = new Set(current.extensions.flatMap(({ pages }) => pages));
  const unread = current.skipped.filter(
    ({ file }) => !parts.has(file) && !documentConfig(workspace.config, file).ignore,
  );
  const edited = unread.filter(({ file }) => !isSameFile(workspace, baseline, file));
  const oldTexts = new Set(edited.length > 0 ? old.skipped.map(({ file }) => textOf(baseline.tree, file)) : []);
  return edited.filter(({ file }) => !oldTexts.has(textOf(workspace.tree, file)));
}

/** The files that the baseline's specs were read with, although its commit doesn't have them. */
export function borrowedFiles({ baseline, untracked }: Readers, before: Extension[]): string[] {
  if (baseline.kind !== "commit") return [];
  const links = [...new Set(before.flatMap((extension) => extension.links))];
  const isIgnored = (file: string): boolean => !baseline.isCommitted(file) && baseline.tree.kind(file) === "file";
  return links.filter((file) => untracked.has(file) || isIgnored(file));
}
