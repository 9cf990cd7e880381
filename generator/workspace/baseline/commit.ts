import { posix } from "node:path";
import { changedPaths, readCheckout } from "../../io/checkout.js";
import { commitOf, missingRef } from "../../io/git.js";
import { commitEntries } from "../../io/git-entries.js";
import { gitFiles } from "../../io/git-files.js";
import { gitTree } from "../../io/git-tree.js";
import { layeredTree } from "../../io/layered-tree.js";
import { CONFIG_FILE, type Config } from "../../model/config.js";
import { ExtgenError } from "../../model/error.js";
import { type Tree, upwardsFrom } from "../../model/tree.js";
import { readConfig } from "../../read/config.js";
import { DEFAULT_FOLDERS, documentsUnder, isDocument, isSample, specRoots } from "../../read/find.js";
import type { Workspace } from "../workspace.js";
import { atBaseline, type CommitBaseline } from "./baseline.js";

/** `why` says where the ref came from. */
export function commitBaseline(workspace: Workspace, ref: string, why: string): CommitBaseline {
  const { root, paths } = workspace;
  const commit = commitOf(root, ref);
  if (!commit) throw missingRef(root, ref);
  const label = `${why} (${commit.slice(0, 12)})`;
  const entries = commitEntries(root, commit);
  if (!entries) throw new ExtgenError(`git can't list the files of ${label}. To get them, run:\n  git fetch --refetch`);

  const checkout = readCheckout(root);
  const { index, ignored, edited } = checkout;
  const changed = changedPaths(checkout, entries);
  const copies = { has: (file: string) => index.has(file) && !changed.has(file), tree: workspace.tree };
  const committed = gitTree(root, gitFiles(root, entries, commit), copies);
  const isInstalled = (path: string): boolean => ignored.has(path) || posix.basename(path) === "node_modules";
  const tree = layeredTree(
    committed,
    workspace.tree,
    (path) => !index.has(path) && upwardsFrom(path).some(isInstalled),
  );

  const gone = [...changed].filter((file) => entries.has(file) && workspace.tree.kind(file) === undefined);
  return atBaseline(label, () => {
    const config = formerConfig(workspace, tree, gone);
    const roots = specRoots({ config, paths });
    committed.checkComplete(roots);
    return {
      kind: "commit",
      label,
      root,
      tree,
      config,
      paths,
      changed,
      files: documentsUnder(committed, roots),
      isCommitted: (file) => committed.kind(file) === "file",
      isUntracked: (file) => !index.has(file) && !entries.has(file) && upwardsFrom(file).some((it) => edited.has(it)),
      checkComplete: committed.checkComplete,
    };
  });
}

/** The project's config at the baseline. If the change moves the project, it is among the files that are `gone`. */
function formerConfig(workspace: Workspace, tree: Tree, gone: string[]): Config {
  const { file } = workspace.config;
  const inPlace = readConfig(tree, file);
  if (tree.kind(file) || gone.length === 0) return inPlace;

  const configs = gone.filter((path) => [CONFIG_FILE, posix.basename(file)].includes(posix.basename(path)));
  const besideSpecs = gone
    .filter(isDocument)
    .flatMap(upwardsFrom)
    .filter((folder) => DEFAULT_FOLDERS.includes(posix.basename(folder)))
    .filter((folder) => workspace.tree.list(folder).length === 0)
    .map((folder) => posix.join(posix.dirname(folder), CONFIG_FILE));
  const namesIn = (at: Tree, config: Config): string[] =>
    documentsUnder(at, specRoots({ config, paths: [] })).map((document) => posix.basename(document));
  const hadNoSpecs = namesIn(tree, inPlace).length === 0;
  const names = new Set(namesIn(workspace.tree, workspace.config));
  const candidates = [...new Set([...configs, ...(hadNoSpecs ? besideSpecs : [])])].filter((path) => !isSample(path));
  const hadTheseSpecs = (config: Config): boolean => namesIn(tree, config).some((name) => names.has(name));
  return candidates.map((path) => readConfig(tree, path)).find(hadTheseSpecs) ?? inPlace;
}
