import type { Code } from "mdast";
import { type Block, isBlock, type Outline } from "../markdown/outline.js";
import { isAside } from "../prose/scope.js";
import { codeSpans } from "../prose/text.js";
import { oncePerKey } from "../remember.js";
import type { Literal } from "./literal.js";
import { parseLiterals } from "./parse.js";
import { yamlAsJson } from "./yaml.js";

/** A fence that shows data or types. */
export interface Fence {
  block: Block<Code>;
  /** What the literals were parsed from: its content, or for YAML the same as JSON. */
  text: string;
  literals: Literal[];
}

const PICTURES = /^(?:mermaid|plantuml|dot|diff|css|html|xml|md|markdown)$/i;
const SAYS_WHERE = /extensions|capabilities/;
const INLINE_EXAMPLE = /(?:\bextensions"?(?:\[|:\s*\{\s*)|^\{?\s*)("[^"]+\/[^"]+")\]?\s*[=:]\s*(\{\s*["\w].*)/s;

/** An identifier and its settings in two code spans, with a few words between them. */
const SPLIT_EXAMPLE = /`([\w.-]+\.[\w-]+\/[\w.-]+)` (?:with|as|set to)(?: \w+){0,3}:? `(\{[^`]+)`/g;

/** The fences that are part of the specification, apart from those in `taken`. */
export function readFences(outline: Outline, taken: ReadonlySet<Code>): Fence[] {
  return outline.blocks
    .flatMap((block) => (isBlock(block, "code") ? block : inlineExamples(block)))
    .filter((block) => !taken.has(block.node) && !PICTURES.test(block.node.lang ?? "") && !isAside(block))
    .map(fenceOf);
}

/** A document is looked at for its identifier first, and then for each extension that it defines. */
const remembered = oncePerKey<Omit<Fence, "block">>();

function fenceOf(block: Block<Code>): Fence {
  const content = remembered(block.node, "content", () => {
    const text = textOf(block.node);
    return { text, literals: parseLiterals(text, block.line + 1) };
  });
  return { block, ...content };
}

function textOf({ lang, value }: Code): string {
  return (/^ya?ml$/i.test(lang ?? "") ? yamlAsJson(value) : undefined) ?? value;
}

/** A code span that gives an extension's settings, as in `extensions["com.example/a"] = { "n": 1 }`, is a small fence. */
function inlineExamples(block: Block): Block<Code>[] {
  if (!SAYS_WHERE.test(block.text)) return [];
  return block.sentences.flatMap((sentence) =>
    codeSpans(sentence.text.replace(SPLIT_EXAMPLE, '`"$1": $2`')).flatMap((span) => {
      const [, key, settings] = INLINE_EXAMPLE.exec(span) ?? [];
      if (!key || !SAYS_WHERE.test(sentence.text)) return [];
      const point = { line: sentence.line, column: 1 };
      const value = `"extensions": { ${key}: ${settings}`;
      const node: Code = { type: "code", lang: "json", value, position: { start: point, end: point } };
      const lead = { ...block, sentences: [sentence] };
      return { ...block, node, text: "", sentences: [], line: sentence.line - 1, previous: lead };
    }),
  );
}

/** The objects that stand in a fence on their own, and the fence itself, which may be a fragment of one. */
export function outermost({ literals }: Fence): Literal[] {
  return literals.filter(
    ({ holder }) => !holder?.parent.holder && (holder?.key === undefined || !/^(?:params|result)$/.test(holder.key)),
  );
}
