import { existsSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { CATALOGUE_FILE } from "../catalogue/format.js";
import { readCatalogue } from "../catalogue/open.js";
import type { FileTree } from "../io/folder-tree.js";
import { commitOf, missingRef } from "../io/git.js";
import { gitTree } from "../io/git-tree.js";
import { decodeText } from "../io/text.js";
import { CONFIG_FILE } from "../model/config.js";
import { ExtgenError } from "../model/error.js";
import type { Extension } from "../model/extension.js";
import { LIMITS } from "../model/limits.js";
import type { Project } from "../model/project.js";
import { readConfig } from "../read/config.js";
import { findDocuments } from "../read/project.js";
import { defaultBase } from "./default-base.js";
import { openWorkspace, type Workspace } from "./workspace.js";

/** What the specs are compared with. `label` says which it is, for the report. */
export type Baseline = SpecBaseline | { label: string; extensions: Extension[] };

/** Specs at another version, with the config that they had. */
export interface SpecBaseline extends Project {
  label: string;
  tree: FileTree;
  /** Its documents: those that correspond to the paths being checked. */
  files: string[];
  /** A commit has the same paths as the working tree. A folder or file was named on its own. */
  kind: "commit" | "folder" | "file";
  /** The absolute path that the tree's paths are relative to. */
  root: string;
}

/** Opens a git ref, a folder, a file, a `.tgz` or `npm:NAME@VERSION`; without one, the base of the change. */
export async function openBaseline(workspace: Workspace, against?: string): Promise<Baseline> {
  const { root, cwd } = workspace;
  if (against === undefined) {
    const { ref, why } = defaultBase(root, process.env);
    return commitBaseline(workspace, ref, why);
  }
  if (against === "") throw new ExtgenError("--against is empty. Name a git ref, a folder, a file or a package.");
  if (against.startsWith("npm:")) {
    const { catalogueInRegistry } = await import("../io/tarball.js");
    return packageBaseline(workspace, catalogueInRegistry(against.slice("npm:".length), cwd), against);
  }
  const location = path.resolve(cwd, against);
  if (!existsSync(location)) return commitBaseline(workspace, against, against);
  if (!/^[./]/.test(against) && existsSync(path.join(root, ".git")) && commitOf(root, against)) {
    throw new ExtgenError(`${against} is both a path and a git ref. Write ./${against} or ${against}^0.`);
  }
  if (/\.(?:tgz|tar\.gz)$/i.test(location)) {
    const { catalogueInTarball } = await import("../io/tarball.js");
    return packageBaseline(workspace, catalogueInTarball(location, against), against);
  }
  const catalogue = [location, path.join(location, CATALOGUE_FILE)].find(isCatalogue);
  return catalogue ? packageBaseline(workspace, readFileSync(catalogue), against) : pathBaseline(workspace, against);
}

function commitBaseline(workspace: Workspace, ref: string, why: string): SpecBaseline {
  const { root } = workspace;
  const commit = commitOf(root, ref);
  if (!commit) throw missingRef(root, ref);
  const label = `${why} (${commit.slice(0, 12)})`;
  const tree = gitTree(root, commit);
  const config = atBaseline(label, () => readConfig(tree, workspace.config.file));
  const paths = workspace.paths.filter((named) => tree.kind(named));
  const project = { tree, config, paths };
  const isAllNew = workspace.paths.length > 0 && paths.length === 0;
  return {
    ...project,
    label,
    root,
    kind: "commit",
    files: isAllNew ? [] : atBaseline(label, () => findDocuments(project)),
  };
}

function pathBaseline({ cwd, paths, config }: Workspace, against: string): SpecBaseline {
  const location = path.resolve(cwd, against);
  const kind = statSync(location).isDirectory() ? "folder" : "file";
  return atBaseline(against, () => {
    // A folder is either a copy of the project or a folder of specs.
    const home = path.posix.dirname(config.file);
    const copies = paths
      .map((named) => path.posix.relative(home, named))
      .filter((named) => named !== "" && !named.startsWith("..") && existsSync(path.join(location, named)));
    const isProject = [CONFIG_FILE, "specs", "specification"].some((name) => existsSync(path.join(location, name)));
    const isCopy = kind === "folder" && (isProject || copies.length > 0);
    const project = isCopy ? copyOfProject(location, copies) : openWorkspace({ cwd, paths: [against] });
    return { ...project, label: against, kind, files: findDocuments(project) };
  });
}

/** A copy is read with its own config or with none, even where it lies inside the current project. */
function copyOfProject(folder: string, paths: string[]): Workspace {
  const workspace = openWorkspace({ cwd: folder, paths });
  const file = path.relative(workspace.root, path.join(workspace.cwd, CONFIG_FILE)).split(path.sep).join("/");
  return { ...workspace, config: readConfig(workspace.tree, file) };
}

function isCatalogue(file: string): boolean {
  return /\.json$/i.test(file) && existsSync(file) && statSync(file).isFile();
}

function packageBaseline(workspace: Workspace, bytes: Buffer, label: string): Baseline {
  if (bytes.length > LIMITS.catalogueBytes) {
    throw new ExtgenError(`The ${CATALOGUE_FILE} of ${label} is larger than ${LIMITS.catalogueBytes / 2 ** 20} MiB.`);
  }
  const place = { file: workspace.config.file, line: 1 };
  return { label, extensions: readCatalogue(decodeText(bytes, label) ?? "", place, label) };
}

function atBaseline<T>(label: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof ExtgenError ? new ExtgenError(`In the baseline ${label}: ${error.message}`) : error;
  }
}
