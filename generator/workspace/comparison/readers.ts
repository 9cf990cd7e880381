import { layeredTree } from "../../io/layered-tree.js";
import type { Config } from "../../model/config.js";
import { isDocument } from "../../read/find.js";
import { type DocumentReading, mayOwn, readDocument } from "../../read/project.js";
import type { SpecBaseline } from "../baseline/baseline.js";
import { errorsOf } from "../read.js";
import type { Workspace } from "../workspace.js";
import { changedInputs, isSameDocument } from "./change.js";

/** The kinds of file that a spec can take by a search, without naming them. */
export const SEARCHED_FOR: RegExp = /\.(?:[cm]?tsx?|jsonc?|ya?ml)$/i;

/** Testing more changed documents than this against a spec costs more than reading it again. */
const MOST_PAGES_TO_TEST = 20;

/** Reads each document at most once in each version. One whose inputs are the same in both has one reading. */
export class Readers {
  readonly workspace: Workspace;
  readonly baseline: SpecBaseline;
  /** undefined where the baseline is no commit, and so anything may differ. */
  readonly changed: string[] | undefined;
  /** The files that were never in git, and that a document of the baseline can't do without. */
  readonly untracked: Set<string> = new Set();
  readonly #current = new Map<string, DocumentReading>();
  readonly #old = new Map<string, DocumentReading>();
  readonly #mayHaveOtherSources: boolean;

  constructor(workspace: Workspace, baseline: SpecBaseline) {
    this.workspace = workspace;
    this.baseline = baseline;
    this.changed = baseline.kind === "commit" ? changedInputs(workspace, baseline) : undefined;
    const isFolder = (path: string): boolean => [workspace, baseline].some(({ tree }) => tree.kind(path) === "folder");
    this.#mayHaveOtherSources = this.changed?.some((path) => SEARCHED_FOR.test(path) || isFolder(path)) ?? true;
  }

  async current(file: string): Promise<DocumentReading> {
    const reading = this.#current.get(file) ?? (await readDocument(this.workspace, file));
    this.#current.set(file, reading);
    return reading;
  }

  async old(file: string): Promise<DocumentReading> {
    const reading = this.#old.get(file) ?? (await this.#readOld(file));
    this.#old.set(file, reading);
    return reading;
  }

  /** The other files that the current readings depend on. */
  currentLinks(): string[] {
    return [...new Set([...this.#current.values()].flatMap(({ links }) => links))];
  }

  async #readOld(file: string): Promise<DocumentReading> {
    const { workspace, baseline } = this;
    const isUnchanged = ({ links }: DocumentReading): boolean =>
      links.every((link) => isSameDocument(workspace, baseline, link));
    const current = isSameDocument(workspace, baseline, file) ? await this.current(file) : undefined;
    if (!current || !isUnchanged(current)) return this.readWith(baseline.config, file);

    // Its links say what it depends on now. At the baseline it may also have found a file that has since changed.
    const pages = this.changed?.filter(isDocument) ?? [];
    const mayHaveOtherPages = pages.length > MOST_PAGES_TO_TEST || pages.some((page) => mayOwn(baseline, file, page));
    if (!this.#mayHaveOtherSources && !mayHaveOtherPages) return current;
    const old = await this.readWith(baseline.config, file);
    return isUnchanged(old) && old.links.length === current.links.length ? current : old;
  }

  /** Reads a document of the baseline. A file that it can't do without, and that was never in git, is taken as it is now. */
  async readWith(config: Config, file: string): Promise<DocumentReading> {
    const { workspace, baseline } = this;
    // What is learnt about a folder is kept with the project, so that stays the same object where it can.
    const project = config === baseline.config ? baseline : { ...baseline, config };
    const reading = await readDocument(project, file);
    if (baseline.kind !== "commit" || errorsOf(reading).length === 0) return reading;
    if (!reading.links.some(baseline.isUntracked)) return reading;
    const tree = layeredTree(baseline.tree, workspace.tree, baseline.isUntracked);
    const completed = await readDocument({ ...project, tree }, file);
    for (const link of completed.links) if (baseline.isUntracked(link) && tree.kind(link)) this.untracked.add(link);
    return completed;
  }
}
