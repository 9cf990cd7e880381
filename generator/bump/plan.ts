import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Config, DocumentConfig } from "../model/config.js";
import { headOf, isDraft } from "../model/editions.js";
import { ExtgenError } from "../model/error.js";
import type { Extension } from "../model/extension.js";
import { versionOf } from "../model/identifier.js";
import type { Json } from "../model/json.js";
import { documentConfig, pathFromConfig } from "../read/document-config.js";
import { identifierSpans } from "../read/project.js";
import { editConfig } from "../workspace/config-text.js";
import { redirectEntry } from "./config.js";
import { redirect, versionedPath } from "./references.js";

/** One version of the repository. */
export interface Version {
  config: Config;
  extensions: Extension[];
  /** A file exactly as it is stored, with its BOM and line ends. */
  stored(file: string): string | undefined;
}

/** A file to write. `before` is what it holds now; null if it must not exist. */
export interface Step {
  file: string;
  action: "create" | "restore" | "update";
  before: string | null;
  after: string;
}

/** What to write so that the changed spec stands under `nextId` and the baseline's under `id`. */
export function planBump(id: string, nextId: string, current: Version, baseline: Version): Step[] {
  const [editions = [], oldEditions = []] = [current, baseline].map(({ extensions }) =>
    extensions.filter((it) => it.id === id),
  );
  if (editions.length === 0) throw new ExtgenError(`No spec defines ${id}.`);
  if (oldEditions.length === 0)
    throw new ExtgenError(`${id} is not in the baseline. It is new, and needs no new identifier.`);

  const plan = new Plan(id, nextId, current, baseline);
  const oldHead = headOf(oldEditions);
  // The edition that keeps the old identifier. If a draft or a new revision stands beside it, those just move on.
  const keeper = editions.find(({ edition }) => edition === oldHead.edition) ?? headOf(editions);
  const movers = editions.filter(
    (it) => it !== keeper && (isDraft(it) || !oldEditions.some(({ edition }) => edition === it.edition)),
  );
  const isChanged = plan.split(keeper, oldHead);
  if (!isChanged && movers.length === 0) {
    throw new ExtgenError(
      `${id} is the same as in the baseline. Make the change first, or name an older baseline with --against.`,
    );
  }
  for (const mover of movers) plan.rename(mover);
  return plan.steps();
}

class Plan {
  readonly #id: string;
  readonly #nextId: string;
  readonly #current: Version;
  readonly #baseline: Version;
  readonly #steps = new Map<string, Step>();

  constructor(id: string, nextId: string, current: Version, baseline: Version) {
    this.#id = id;
    this.#nextId = nextId;
    this.#current = current;
    this.#baseline = baseline;
  }

  /** New files first: whatever is replaced afterwards has its copy on disk by then. */
  steps(): Step[] {
    const steps = [...this.#steps.values()].filter(({ before, after }) => before !== after);
    return steps.sort((a, b) => Number(b.action === "create") - Number(a.action === "create"));
  }

  /** Gives a document the next identifier where it stands. */
  rename({ file }: Extension): void {
    this.#write(file, "update", this.#renamed(this.#current.stored(file) ?? ""));
    const entry = documentConfig(this.#current.config, file);
    if (entry.id !== undefined) this.#setEntry(file, { ...entry, id: this.#nextId });
  }

  /** Copies the edited spec to a new file and puts the baseline's back. Does nothing if they are the same. */
  split(edited: Extension, old: Extension): boolean {
    const { file } = edited;
    const [entry, oldEntry] = [
      documentConfig(this.#current.config, file),
      documentConfig(this.#baseline.config, old.file),
    ];
    // The baseline's files go where the restored document's relative links expect them.
    const here = (path: string): string =>
      posix.join(posix.dirname(file), posix.relative(`/${posix.dirname(old.file)}`, `/${path}`));
    const oldTexts = new Map(
      [old.file, ...old.links].map((path) => [
        path === old.file ? file : here(path),
        this.#baseline.stored(path) ?? "",
      ]),
    );
    const newTexts = new Map([file, ...edited.links].map((path) => [path, this.#current.stored(path) ?? ""]));
    const changed = [...oldTexts.keys()].filter((path) => !isSameText(oldTexts.get(path), this.#current.stored(path)));
    if (changed.length === 0 && isDeepStrictEqual(entry, oldEntry)) return false;

    // A changed schema file is restored, and the new spec gets the copy. But if another spec needs it as it is now,
    // it stays, and the old spec gets the copy.
    const contested = changed.filter((path) => path !== file && this.#current.stored(path) !== undefined);
    const others = new Set(this.#current.extensions.filter((it) => it !== edited).flatMap(({ links }) => links));
    const isShared = contested.some((path) => others.has(path) || !newTexts.has(path));
    const newNames = isShared ? new Map() : copies(contested, newTexts, file, versionOf(this.#nextId).version);
    const oldNames = isShared ? copies(contested, oldTexts, file, versionOf(this.#id).version) : new Map();

    const newFile = versionedPath(file, versionOf(this.#nextId).version);
    for (const [path, text] of newTexts) {
      const copy = path === file ? newFile : newNames.get(path);
      if (copy) this.#write(copy, "create", this.#renamed(redirect(text, posix.dirname(path), newNames)));
    }
    for (const [path, text] of oldTexts) {
      const restored = redirect(text, posix.dirname(path), oldNames);
      if (oldNames.has(path)) this.#write(oldNames.get(path), "create", restored);
      else if (!isSameText(restored, this.#current.stored(path))) this.#write(path, "restore", restored);
    }
    const { file: configFile } = this.#current.config;
    this.#setEntry(newFile, { ...redirectEntry(entry, configFile, newNames), ...(entry.id && { id: this.#nextId }) });
    // Where only the current config gives the identifier, the restored document still needs it.
    this.#setEntry(file, { ...(entry.id && { id: this.#id }), ...redirectEntry(oldEntry, configFile, oldNames) });
    this.#listBeside(file, newFile);
    return true;
  }

  #renamed(text: string): string {
    const spans = identifierSpans(text, this.#id);
    return spans.reduceRight((rest, { start, end }) => rest.slice(0, start) + this.#nextId + rest.slice(end), text);
  }

  #setEntry(file: string, entry: DocumentConfig): void {
    const { config } = this.#current;
    if (isDeepStrictEqual(entry, documentConfig(config, file))) return;
    const value = Object.keys(entry).length > 0 ? (entry as Json) : undefined;
    this.#editConfig(
      ["documents", this.#writtenAs(Object.keys(config.values.documents ?? {}), file) ?? pathFromConfig(config, file)],
      value,
    );
  }

  /** A config that lists the spec by name must list the new one too. */
  #listBeside(file: string, newFile: string): void {
    const { config } = this.#current;
    if (this.#writtenAs(config.values.specs ?? [], file))
      this.#editConfig(["specs", -1], pathFromConfig(config, newFile));
  }

  #writtenAs(paths: string[], file: string): string | undefined {
    return paths.find((path) => posix.normalize(path) === pathFromConfig(this.#current.config, file));
  }

  #editConfig(keys: (string | number)[], value: Json | undefined): void {
    const { file } = this.#current.config;
    const text = this.#steps.get(file)?.after ?? this.#current.stored(file) ?? "{}\n";
    this.#write(file, "update", editConfig(text, keys, value));
  }

  #write(file: string, action: Step["action"], after: string): void {
    const before = this.#current.stored(file) ?? null;
    if (action === "create" && before !== null && before !== after)
      throw new ExtgenError(`${file} already exists. Move it away first.`);
    this.#steps.set(file, { file, action, before, after });
  }
}

/** The new names of the changed files, and of each linked file that refers to one of those. */
function copies(changed: string[], texts: Map<string, string>, document: string, version: number): Map<string, string> {
  const names = new Map(changed.map((path) => [path, versionedPath(path, version)]));
  for (let known = 0; known < names.size; ) {
    known = names.size;
    for (const [path, text] of texts) {
      if (path !== document && redirect(text, posix.dirname(path), names) !== text)
        names.set(path, versionedPath(path, version));
    }
  }
  return names;
}

/** git may have changed the line ends on checkout. */
function isSameText(a: string | undefined, b: string | undefined): boolean {
  return a?.replaceAll("\r\n", "\n") === b?.replaceAll("\r\n", "\n");
}
