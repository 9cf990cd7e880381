import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { decodeText } from "../io/text.js";
import type { Config, DocumentConfig } from "../model/config.js";
import { ExtgenError } from "../model/error.js";
import type { Json } from "../model/json.js";
import type { Project } from "../model/project.js";
import { isUnder, type Tree } from "../model/tree.js";
import { readConfig } from "../read/config.js";
import { documentConfig, pathFromConfig } from "../read/document-config.js";
import { editConfig } from "../workspace/config-text.js";
import { isSameText, stored, type Version } from "./version.js";

/** A file to write. `before` is what it holds now; null if it must not exist. */
export interface Step {
  file: string;
  action: "create" | "restore" | "update";
  before: string | null;
  after: string;
}

/** The writes of a bump, collected in memory so that their result can be read before any is made. */
export class Writes {
  readonly #current: Version;
  readonly #steps = new Map<string, Step>();

  constructor(current: Version) {
    this.#current = current;
  }

  /** New files first: whatever is replaced afterwards has its copy on disk by then. */
  steps(): Step[] {
    return [...this.#steps.values()].sort((a, b) => Number(b.action === "create") - Number(a.action === "create"));
  }

  write(file: string, action: Step["action"], after: string): void {
    const before = stored(this.#current.tree, file) ?? null;
    if (isSameText(after, this.#steps.get(file)?.after ?? before ?? undefined)) return;
    if (action === "create" && (before !== null || this.#steps.has(file)))
      throw new ExtgenError(`${file} already exists. Move it away first.`);
    this.#steps.set(file, { file, action, before, after });
  }

  /** Makes the config say `entry` about a document. */
  setEntry(file: string, entry: DocumentConfig): void {
    const config = this.config();
    if (isDeepStrictEqual(entry, documentConfig(config, file))) return;
    const key = this.#writtenAs(Object.keys(config.values.documents ?? {}), file) ?? pathFromConfig(config, file);
    this.#editConfig(["documents", key], Object.keys(entry).length > 0 ? (entry as Json) : undefined);
  }

  /** A config that lists a spec by name must list its copy too. */
  listBeside(file: string, copy: string): void {
    const config = this.config();
    const isListed = (path: string): boolean => this.#writtenAs(config.values.specs ?? [], path) !== undefined;
    if (isListed(file) && !isListed(copy)) this.#editConfig(["specs", -1], pathFromConfig(config, copy));
  }

  config(): Config {
    return readConfig(this.#tree(), this.#current.config.file);
  }

  /** The project as it would be afterwards. */
  project(): Project {
    return { tree: this.#tree(), config: this.config(), paths: [] };
  }

  #tree(): Tree {
    const { tree } = this.#current;
    const texts = new Map(this.steps().map(({ file, after }) => [file, decodeText(Buffer.from(after), file)]));
    const under = (folder: string): string[] => [...texts.keys()].filter((file) => isUnder(folder, file));
    return {
      name: tree.name,
      kind: (path) => (texts.has(path) ? "file" : (tree.kind(path) ?? (under(path).length > 0 ? "folder" : undefined))),
      read: (path) => texts.get(path) ?? tree.read(path),
      list: (folder) => [...new Set([...tree.list(folder), ...under(folder)])].sort(),
    };
  }

  #writtenAs(paths: string[], file: string): string | undefined {
    return paths.find((path) => posix.normalize(path) === pathFromConfig(this.#current.config, file));
  }

  #editConfig(keys: (string | number)[], value: Json | undefined): void {
    const { tree, config } = this.#current;
    const text = this.#steps.get(config.file)?.after ?? stored(tree, config.file) ?? "{}\n";
    this.write(config.file, "update", editConfig(text, keys, value));
  }
}
