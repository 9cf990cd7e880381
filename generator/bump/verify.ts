import { isDeepStrictEqual } from "node:util";
import { diffExtension } from "../gate/extension.js";
import { groupBy } from "../model/collections.js";
import type { ExtensionConfig } from "../model/config.js";
import { ExtgenError } from "../model/error.js";
import type { Extension } from "../model/extension.js";
import { documentConfig, pathFromConfig } from "../read/document-config.js";
import { type DocumentReading, readDocument } from "../read/project.js";
import { errorsOf } from "../workspace/read.js";
import type { Writes } from "./writes.js";

/** An extension that the project must have afterwards. */
export interface Expected {
  id: string;
  /** What it must read like. */
  like: Extension;
  /** Where the files of `like` will be, if not where they were. */
  paths: ReadonlyMap<string, string>;
}

interface Outcome extends Expected {
  reading: DocumentReading;
  actual: Extension | undefined;
}

/**
 * Reads the project as the writes would leave it. A spec that would find another's pages or sources gets its own
 * listed in the config. If one still doesn't read as it must, this throws, and so nothing is written.
 */
export async function settle(expected: Expected[], writes: Writes): Promise<void> {
  let outcomes = await outcomesOf(expected, writes);
  const pinned = outcomes.filter((outcome) => pinFiles(outcome, writes));
  if (pinned.length > 0) outcomes = await outcomesOf(expected, writes);
  const [problem] = outcomes.flatMap((outcome) => problemWith(outcome) ?? []);
  if (problem) throw new ExtgenError(`This bump can't be made automatically, and nothing was written. ${problem}`);
}

async function outcomesOf(expected: Expected[], writes: Writes): Promise<Outcome[]> {
  const project = writes.project();
  const outcomes: Outcome[] = [];
  for (const [file, all] of groupBy(expected, (it) => pathOf(it.like.file, it))) {
    const reading = await readDocument(project, file);
    outcomes.push(...all.map((it) => ({ ...it, reading, actual: reading.extensions.find(({ id }) => id === it.id) })));
  }
  return outcomes;
}

/** Whether the config had to be told. */
function pinFiles(outcome: Outcome, writes: Writes): boolean {
  const { id, like, actual, reading } = outcome;
  const config = writes.config();
  const pins: ExtensionConfig = {};
  for (const [key, listOf] of [
    ["pages", furtherPagesOf],
    ["messages", sourcesOf],
  ] as const) {
    const wanted = listOf(like).map((file) => pathOf(file, outcome));
    const isRight = actual ? isDeepStrictEqual(listOf(actual).toSorted(), wanted.toSorted()) : wanted.length === 0;
    if (!isRight) pins[key] = wanted.map((file) => pathFromConfig(config, file));
  }
  if (Object.keys(pins).length === 0) return false;
  const entry = documentConfig(config, reading.file);
  const own = { extensions: { ...entry.extensions, [id]: { ...entry.extensions?.[id], ...pins } } };
  writes.setEntry(reading.file, { ...entry, ...(reading.extensions.length > 1 ? own : pins) });
  return true;
}

function problemWith({ id, like, reading, actual }: Outcome): string | undefined {
  const [error] = errorsOf(reading);
  if (error) return `${error.file}:${error.line} would be at fault: ${error.message}`;
  if (!actual) return `${reading.file} would not define ${id}.`;
  // A constant or a `_meta` key that is the identifier is renamed with it.
  const isRenaming = (message: string): boolean => id !== like.id && message.includes(like.id);
  const difference = diffExtension(like, actual).find(({ editorial, message }) => !editorial && !isRenaming(message));
  return difference && `${id} would read differently: ${difference.message}`;
}

function pathOf(file: string, { paths }: Expected): string {
  return paths.get(file) ?? file;
}

function furtherPagesOf({ pages }: Extension): string[] {
  return pages.slice(1);
}

/** A schema file that only repeats a source is taken, but not read. */
function sourcesOf({ taken, links }: Extension): string[] {
  return taken.map(({ file }) => file).filter((file) => links.includes(file));
}
