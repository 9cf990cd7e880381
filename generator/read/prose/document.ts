import type { Block, Section } from "../markdown/outline.js";

/** Works something out from a document's first block, once for all its blocks. */
export function oncePerDocument<T>(compute: (first: Block) => T): (block: Block) => T {
  const known = new WeakMap<Section, T>();
  return (block) => {
    let root = block.section;
    while (root.parent) root = root.parent;
    if (!known.has(root)) known.set(root, compute(firstBlock(block)));
    return known.get(root) as T;
  };
}

function firstBlock(block: Block): Block {
  let first = block;
  while (first.previous) first = first.previous;
  return first;
}
