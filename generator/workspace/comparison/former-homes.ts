import { posix } from "node:path";
import { groupBy } from "../../model/collections.js";
import { CONFIG_FILE, type Config, type DocumentConfig } from "../../model/config.js";
import type { Extension } from "../../model/extension.js";
import type { Finding } from "../../model/finding.js";
import { upwardsFrom } from "../../model/tree.js";
import { readConfig } from "../../read/config.js";
import { documentConfig, pathFromConfig } from "../../read/document-config.js";
import { isDocument, isSample } from "../../read/find.js";
import { combineReadings, type DocumentReading } from "../../read/project.js";
import { atBaseline } from "../baseline/baseline.js";
import { errorsOf } from "../read.js";
import { documentsMentioning } from "./mentions.js";
import type { Readers } from "./readers.js";

/** Searches the whole baseline for extensions that seem new. One is new only if the baseline defines it nowhere. */
export class FormerHomes {
  /** The errors in the documents that the extensions came from. */
  readonly faults: Finding[] = [];
  readonly #readings = new Map<string, DocumentReading>();
  readonly #readers: Readers;
  readonly #documents: string[];
  readonly #gone: Set<string>;
  readonly #mentioningAny: string[];
  readonly #configs = new Map<string, Config>();

  /** `ids` are all those that will be asked for. */
  constructor(readers: Readers, ids: string[]) {
    const { workspace, baseline } = readers;
    this.#readers = readers;
    this.#documents =
      baseline.kind === "commit"
        ? baseline.tree.list(".").filter((file) => isDocument(file) && baseline.isCommitted(file))
        : baseline.tree.list(baseline.scope).filter(isDocument);
    this.#gone = new Set(this.#documents.filter((file) => workspace.tree.kind(file) === undefined));
    this.#mentioningAny = this.#mentioning(this.#documents, ids);
  }

  /** The baseline's editions of the identifier that these current editions have. */
  async of(editions: Extension[]): Promise<Extension[]> {
    const id = editions[0]?.id ?? "";
    const ownFiles = editions.flatMap((edition) => this.#formerFiles(edition).map((file) => ({ file, edition })));
    const inOwnFiles = await this.#defining(id, ownFiles);
    if (inOwnFiles.length > 0) return inOwnFiles;

    const mentioning = this.#mentioning(this.#mentioningAny, [id]);
    const moved = mentioning.filter((file) => this.#gone.has(file)).map((file) => ({ file }));
    const others = mentioning.filter((file) => !isSample(file)).map((file) => ({ file }));
    const inMoved = await this.#defining(id, moved);
    return inMoved.length > 0 ? inMoved : this.#defining(id, others);
  }

  #mentioning(files: string[], ids: string[]): string[] {
    return [...groupBy(files, (file) => this.#configOf(file))].flatMap(([config, own]) =>
      documentsMentioning({ ...this.#readers.baseline, config }, own, ids),
    );
  }

  /** Where a document was: at the same path, from the repository or from the project, or under its name elsewhere. */
  #formerFiles({ file }: Extension): string[] {
    const { workspace, baseline } = this.#readers;
    const inProject = posix.join(posix.dirname(baseline.config.file), pathFromConfig(workspace.config, file));
    const inPlace = [file, inProject].find((path) => this.#documents.includes(path));
    return inPlace ? [inPlace] : [...this.#gone].filter((path) => posix.basename(path) === posix.basename(file));
  }

  async #defining(id: string, candidates: { file: string; edition?: Extension }[]): Promise<Extension[]> {
    const readings: DocumentReading[] = [];
    for (const { file, edition } of candidates) readings.push(await this.#read(file, edition));
    const { extensions } = combineReadings(this.#readers.baseline, readings);
    return extensions.filter((extension) => extension.id === id);
  }

  /** A document that gave nothing under its old config is read as the current config has it, which may name it. */
  async #read(file: string, edition: Extension | undefined): Promise<DocumentReading> {
    const { config } = this.#readers.workspace;
    let reading = this.#readings.get(file) ?? (await this.#readers.readWith(this.#configOf(file), file));
    if (edition && reading.extensions.length === 0) {
      const entry = documentConfig(config, edition.file);
      const saying = (only: DocumentConfig): Promise<DocumentReading> =>
        this.#readers.readWith({ ...config, values: { documents: { [pathFromConfig(config, file)]: only } } }, file);
      reading = await saying(entry);
      // The entry may name files that came with it.
      if (errorsOf(reading).length > 0 && entry.id !== undefined) reading = await saying({ id: entry.id });
    }
    this.#readings.set(file, reading);
    if (edition || this.#gone.has(file)) this.faults.push(...errorsOf(reading));
    return reading;
  }

  /** The config that a document of the baseline was read with, which may be another project's. */
  #configOf(document: string): Config {
    const { tree, config, label } = this.#readers.baseline;
    const file = upwardsFrom(posix.dirname(document))
      .map((folder) => posix.join(folder, CONFIG_FILE))
      .find((path) => tree.kind(path) === "file");
    if (file === undefined || isSample(file) || posix.dirname(file) === posix.dirname(config.file)) return config;
    const found = this.#configs.get(file) ?? atBaseline(label, () => readConfig(tree, file));
    this.#configs.set(file, found);
    return found;
  }
}
