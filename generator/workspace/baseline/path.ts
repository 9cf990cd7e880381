import { existsSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { treePath } from "../../io/folder-tree.js";
import { CONFIG_FILE } from "../../model/config.js";
import { type Finding, withFiles } from "../../model/finding.js";
import { readConfig } from "../../read/config.js";
import { DEFAULT_FOLDERS, findDocuments } from "../../read/find.js";
import { openWorkspace, type Workspace } from "../workspace.js";
import { atBaseline, type Baseline, type PathBaseline } from "./baseline.js";

/** A copy of the project, a folder of specs or one spec. */
export function pathBaseline({ cwd, paths, config }: Workspace, against: string): PathBaseline {
  const location = realpathSync.native(path.resolve(cwd, against));
  const kind = statSync(location).isDirectory() ? "folder" : "file";
  return atBaseline(against, () => {
    const home = path.posix.dirname(config.file);
    const copies = paths
      .map((named) => path.posix.relative(home, named))
      .filter((named) => named !== "" && !named.startsWith("..") && existsSync(path.join(location, named)));
    const isProject = [CONFIG_FILE, ...DEFAULT_FOLDERS].some((name) => existsSync(path.join(location, name)));
    const isCopy = kind === "folder" && (isProject || copies.length > 0);
    const project = isCopy ? copyOfProject(location, copies) : openWorkspace({ cwd, paths: [against] });
    return { ...project, label: against, kind, scope: treePath(project.root, location), files: findDocuments(project) };
  });
}

/** A copy is read with its own config or with none, even where it lies inside the current project. */
function copyOfProject(folder: string, paths: string[]): Workspace {
  const workspace = openWorkspace({ cwd: folder, paths });
  const file = treePath(workspace.root, path.join(workspace.cwd, CONFIG_FILE));
  return { ...workspace, config: readConfig(workspace.tree, file) };
}

/** What is gone has a place only in the baseline, which may be another folder. */
export function locatedFindings(findings: Finding[], { root, tree }: Workspace, baseline: Baseline): Finding[] {
  if (baseline.kind === "package" || baseline.root === root) return findings;
  const isOnlyThere = (file: string): boolean => !tree.kind(file) && baseline.tree.kind(file) === "file";
  const located = (file: string): string => (isOnlyThere(file) ? treePath(root, path.join(baseline.root, file)) : file);
  return findings.map((found) => withFiles(found, located));
}
