import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Watcher } from "../io/watcher.js";
import type { ConfigFile } from "../model/config.js";
import { type DocumentReading, readDocument } from "../read/project.js";
import type { Report } from "../report/report.js";
import type { DocumentReader } from "../workspace/read.js";
import { inWorkspace, type Workspace } from "../workspace/workspace.js";
import { generateIn } from "./generation.js";
import type { GenerateOptions } from "./options.js";

interface Remembered {
  reading: DocumentReading;
  /** The text of the document and of each file it links. */
  texts: [file: string, text: string | undefined][];
}

/** Generates again and again, parsing only the documents that changed in between. */
export class Rebuilder {
  readonly #watcher: Watcher;
  readonly #options: GenerateOptions;
  #documents = new Map<string, Remembered>();
  #config: ConfigFile | undefined;

  constructor(options: GenerateOptions, watcher: Watcher) {
    this.#watcher = watcher;
    this.#options = options;
  }

  run(): Promise<Report> {
    return inWorkspace(this.#options, (workspace) => {
      const previous = isDeepStrictEqual(this.#config, workspace.config.values) ? this.#documents : new Map();
      this.#config = workspace.config.values;
      this.#documents = new Map();
      return generateIn(this.#observed(workspace), this.#options, this.#reader(previous));
    });
  }

  /** Watches every path before it is looked at, so that a missing or broken file is watched too. */
  #observed(workspace: Workspace): Workspace {
    const { tree, root, config } = workspace;
    const watched = (file: string): string => {
      this.#watcher.add(path.join(root, file));
      return file;
    };
    watched(config.file);
    const list = (folder: string): string[] => {
      this.#watcher.addAll(path.join(root, folder));
      return tree.list(folder);
    };
    const observing = {
      read: (file: string) => tree.read(watched(file)),
      kind: (file: string) => tree.kind(watched(file)),
      list,
    };
    return { ...workspace, tree: { ...tree, ...observing } };
  }

  #reader(previous: Map<string, Remembered>): DocumentReader {
    return async (project, file) => {
      const known = previous.get(file);
      if (known?.texts.every(([input, text]) => project.tree.read(input) === text)) {
        this.#documents.set(file, known);
        return known.reading;
      }
      // What is remembered is the text that was parsed, even if the file is saved again meanwhile.
      const texts: Remembered["texts"] = [];
      const read = (input: string): string | undefined => {
        const text = project.tree.read(input);
        texts.push([input, text]);
        return text;
      };
      const reading = await readDocument({ ...project, tree: { ...project.tree, read } }, file);
      if (!reading.findings.some(({ level }) => level === "error")) this.#documents.set(file, { reading, texts });
      return reading;
    };
  }
}
