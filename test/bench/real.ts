// Public documents keep their authors' licences, so they are read from outside this repository.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { folderWith, git, ROOT } from "./measure.js";

const CLONES = path.resolve(ROOT, process.env.CLONES ?? "../.mirror");
const CORPUS = path.resolve(ROOT, "../shared/corpus/specs");

const ifMissing = (folder) => (existsSync(folder) ? undefined : folder);
const TASKS_CLONE = path.join(CLONES, "modelcontextprotocol+ext-tasks/repo");

export const TASKS = {
  missing: ifMissing(TASKS_CLONE),
  id: "io.modelcontextprotocol/tasks",
  source: "schema/draft/schema.ts",
  document: "specification/draft/tasks.md",
  /** A fresh checkout, with no node_modules and so no @types in reach. */
  clone() {
    const cwd = folderWith({});
    git(cwd, "clone", "--quiet", TASKS_CLONE, ".");
    return cwd;
  },
};

/** A break in the text of Tasks: a field of every task gets another name. */
export const withRenamedField = (text) => text.replaceAll("pollIntervalMs", "pollMs");

export const PROSE = {
  missing: ifMissing(CORPUS),
  /** The documents that define an extension, over and over, each under an identifier of its own. The first is Tasks. */
  specs(count) {
    const documents = JSON.parse(readFileSync(path.join(CORPUS, "expected.json"), "utf8"))
      .filter(({ id, role }) => id && role === "defines")
      .sort((a, b) => Number(b.id === TASKS.id) - Number(a.id === TASKS.id));
    const entries = Array.from({ length: count }, (_, n) => {
      const { name, id, path: file } = documents[n % documents.length];
      const text = readFileSync(path.join(CORPUS, name, file), "utf8");
      return [`specs/e${n}.md`, text.replaceAll(id, `com.example/e${n}`)];
    });
    return Object.fromEntries(entries);
  },
};
