import { isDeepStrictEqual } from "node:util";
import { diffExtension } from "../gate/extension.js";
import { groupBy } from "../model/collections.js";
import type { Config, ExtensionConfig } from "../model/config.js";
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
  for (const correction of [ownFiles, ownMethods]) {
    const corrected = outcomes.filter((outcome) =>
      addToEntry(outcome, correction(outcome, writes.config(), expected), writes),
    );
    if (corrected.length > 0) outcomes = await outcomesOf(expected, writes);
  }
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

/** Names the pages and sources of a spec that would find others. */
function ownFiles(outcome: Outcome, config: Config, expected: Expected[]): ExtensionConfig {
  const { like, actual } = outcome;
  const listFor = (listOf: (extension: Extension) => string[], isInDoubt: boolean): string[] | undefined => {
    const wanted = listOf(like).map((file) => pathOf(file, outcome));
    const isRight = isDeepStrictEqual(actual ? listOf(actual).toSorted() : [], wanted.toSorted());
    return isRight && !isInDoubt ? undefined : wanted.map((file) => pathFromConfig(config, file));
  };
  // Of a source and its copy, a search may find the right one today and the other after the next edit.
  const hasCopy = (file: string): boolean => expected.some((other) => pathOf(file, other) !== file);
  const [pages, messages] = [listFor(furtherPagesOf, false), listFor(sourcesOf, sourcesOf(like).some(hasCopy))];
  return { ...(pages && { pages }), ...(messages && { messages }) };
}

/** A source that the config names counts in full. A revision that only borrowed it must drop the later methods. */
function ownMethods({ id, like, actual, reading }: Outcome, config: Config): ExtensionConfig {
  if (!actual || id !== like.id) return {};
  const later = actual.methods.filter(({ name }) => !like.methods.some((method) => method.name === name));
  const dropped = Object.fromEntries(later.map(({ name }) => [name, false as const]));
  return later.length > 0 ? { methods: { ...documentConfig(config, reading.file, id).methods, ...dropped } } : {};
}

/** Whether there was anything to add. */
function addToEntry({ id, reading }: Outcome, added: ExtensionConfig, writes: Writes): boolean {
  if (Object.keys(added).length === 0) return false;
  const entry = documentConfig(writes.config(), reading.file);
  const own = { extensions: { ...entry.extensions, [id]: { ...entry.extensions?.[id], ...added } } };
  writes.setEntry(reading.file, { ...entry, ...(reading.extensions.length > 1 ? own : added) });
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
