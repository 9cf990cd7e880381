import type { Code } from "mdast";
import { type Block, blocksOf, type Outline } from "../markdown/outline.js";
import { isAside } from "../prose/scope.js";
import { type Literal, parseLiterals } from "./literal.js";

/** A fence that shows data or types. */
export interface Fence {
  block: Block<Code>;
  literals: Literal[];
}

const PICTURES = /^(?:mermaid|plantuml|dot|diff|css|html|xml|md|markdown)$/i;

/** The fences that are part of the specification, apart from those in `taken`. */
export function readFences(outline: Outline, taken: ReadonlySet<Code>): Fence[] {
  return blocksOf(outline, "code")
    .filter((block) => !taken.has(block.node) && !PICTURES.test(block.node.lang ?? "") && !isAside(block))
    .map((block) => ({ block, literals: parseLiterals(block.node.value, block.line + 1) }));
}

/** The objects that stand in a fence on their own, and the fence itself, which may be a fragment of one. */
export function outermost({ literals }: Fence): Literal[] {
  return literals.filter(
    ({ holder }) => !holder?.parent.holder && (holder?.key === undefined || !/^(?:params|result)$/.test(holder.key)),
  );
}
