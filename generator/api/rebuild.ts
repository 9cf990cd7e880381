import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Watcher } from "../io/watcher.js";
import type { ConfigFile } from "../model/config.js";
import type { Tree } from "../model/tree.js";
import { type DocumentReading, mayOwn, readDocument } from "../read/project.js";
import type { Report } from "../report/report.js";
import { inWorkspace, type Workspace } from "../workspace/workspace.js";
import { generateIn } from "./generation.js";
import type { GenerateOptions } from "./options.js";

const QUESTIONS = ["read", "kind", "list"] as const;
type Question = (typeof QUESTIONS)[number];

/** Generates again and again, parsing only the documents that changed in between. */
export class Rebuilder {
  readonly #watcher: Watcher;
  readonly #options: GenerateOptions;
  readonly #readings = new Map<string, DocumentReading>();
  /** What the readings were told about each path. It is what they parsed, even if a file is saved again meanwhile. */
  readonly #answers: Record<Question, Map<string, unknown>> = { read: new Map(), kind: new Map(), list: new Map() };
  #config: ConfigFile | undefined;

  constructor(options: GenerateOptions, watcher: Watcher) {
    this.#watcher = watcher;
    this.#options = options;
  }

  run(): Promise<Report> {
    return inWorkspace(this.#options, (opened) => {
      const workspace = this.#observed(opened);
      this.#forgetChanged(workspace);
      return generateIn(workspace, this.#options, async (project, file) => {
        const reading = this.#readings.get(file) ?? (await readDocument(project, file));
        if (!reading.findings.some(({ level }) => level === "error")) this.#readings.set(file, reading);
        return reading;
      });
    });
  }

  /** Watches every path before it is looked at, so that a missing or broken file is watched too. */
  #observed(workspace: Workspace): Workspace {
    const { tree, root, config } = workspace;
    const observing =
      <Answer>(question: Question, ask: (file: string) => Answer) =>
      (file: string): Answer => {
        if (question === "list") this.#watcher.addAll(path.join(root, file));
        else this.#watcher.add(path.join(root, file));
        const answer = ask(file);
        if (!this.#answers[question].has(file)) this.#answers[question].set(file, answer);
        return answer;
      };
    this.#watcher.add(path.join(root, config.file));
    const read = observing("read", (file) => tree.read(file));
    const kind = observing("kind", (file) => tree.kind(file));
    const list = observing("list", (folder) => tree.list(folder));
    return { ...workspace, tree: { ...tree, read, kind, list } };
  }

  /** An edit to a document matters to those that may take it in. Any other change may bring a spec another source. */
  #forgetChanged(workspace: Workspace): void {
    const [edited = [], ...others] = QUESTIONS.map((question) => this.#changed(workspace.tree, question));
    const isSameConfig = isDeepStrictEqual(this.#config, workspace.config.values);
    this.#config = workspace.config.values;
    if (!isSameConfig || others.flat().length > 0 || edited.some((file) => !/\.(?:mdx?|markdown)$/i.test(file))) {
      this.#readings.clear();
      for (const question of QUESTIONS) this.#answers[question].clear();
    }
    for (const [file, { links }] of this.#readings) {
      const matters = (page: string): boolean => page === file || links.includes(page) || mayOwn(workspace, file, page);
      if (edited.some(matters)) this.#readings.delete(file);
    }
  }

  /** The paths for which the answer is another now. Their old answers are dropped. */
  #changed(tree: Tree, question: Question): string[] {
    const answers = this.#answers[question];
    const isSame = (file: string): boolean => {
      try {
        return isDeepStrictEqual(tree[question](file), answers.get(file));
      } catch {
        // Reading it in earnest will say what is wrong.
        return false;
      }
    };
    const changed = [...answers.keys()].filter((file) => !isSame(file));
    for (const file of changed) answers.delete(file);
    return changed;
  }
}
