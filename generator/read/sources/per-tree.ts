import type { Tree } from "../../model/tree.js";

/** Remembers what was worked out from a tree's files, since it serves all the specs that stand beside each other. */
export function perTree<T>(): (tree: Tree, key: string, compute: () => T) => T {
  const byTree = new WeakMap<Tree, Map<string, T>>();
  return (tree, key, compute) => {
    const known = byTree.get(tree) ?? new Map<string, T>();
    byTree.set(tree, known);
    if (!known.has(key)) known.set(key, compute());
    return known.get(key) as T;
  };
}
