import type { Code } from "mdast";
import { refuse } from "../../model/error.js";
import type { JsonObject } from "../../model/json.js";
import { tooLarge } from "../../schema/rules/too-large.js";
import { at, type Definitions } from "../draft.js";
import type { Fence } from "../examples/fences.js";
import { type Entry, isTypeLike, literalOf } from "../examples/literal.js";
import type { Block, Outline } from "../markdown/outline.js";
import { codeSpans, leadOf, titlesOf } from "../prose/scope.js";

/** The TypeScript in a document. */
export interface Types {
  definitions: Definitions;
  /** The fence that first declares each type. */
  homes: ReadonlyMap<string, Block<Code>>;
  /** The draft schema of a type that starts on `line`. */
  convert(text: string, line: number, widensLiterals: boolean): JsonObject;
}

const MOST_TYPES = 20_000;
const DECLARES =
  /^[ \t]*(?:export )?(?:declare )?(?:interface \w+[^{\n]*\{|type \w+(?:<.*>)? =|(?:const )?enum \w+ \{)/m;

/** Loading the TypeScript parser takes half a second, so that waits until a fence has types in it. */
export async function readTypes(fences: Fence[], { file, blocks }: Outline): Promise<Types> {
  const typed = fences.filter(({ block }) => isTypeScript(block));
  const declaring = typed.map(({ block }) => block).filter(({ node }) => DECLARES.test(node.value));
  checkAmount(declaring, file);
  const hasUnnamedType = ({ block, literals }: Fence): boolean => {
    const showsSettings = /\bsettings\b/i.test(leadOf(block).at(-1) ?? "");
    return literals.some(
      ({ holder }) =>
        holder && (showsSettings || /^(?:params|result|extensions)$/.test(holder.key ?? "")) && isTypeLike(holder),
    );
  };
  if (declaring.length === 0 && !typed.some(hasUnnamedType)) {
    return { definitions: new Map(), homes: new Map(), convert: (_text, line) => at(line, {}) };
  }
  const { readDeclarations } = await import("./declarations.js");
  const inProse = blocks.flatMap(({ text }) => codeSpans(text).flatMap((span) => span.match(/\w+/g) ?? []));
  return readDeclarations(declaring, new Set(inProse));
}

function checkAmount(blocks: Block<Code>[], file: string): void {
  let count = 0;
  for (const { node, line } of blocks) {
    count += node.value.match(new RegExp(DECLARES, "gm"))?.length ?? 0;
    if (count > MOST_TYPES) refuse(tooLarge, `The document declares more than ${MOST_TYPES} types.`, { file, line });
  }
}

/** The draft schema of an entry that is written as a type, such as `params: { url: string }`. */
export function typeOfEntry(entry: Entry | undefined, { block }: Fence, types: Types): JsonObject | undefined {
  if (!entry || !isTypeScript(block) || !isTypeLike(entry)) return undefined;
  const { value } = block.node;
  const text = entry.parts.map((part) => (typeof part === "string" ? part : value.slice(part.start, part.end)));
  return types.convert(text.join(" "), literalOf(entry)?.line ?? entry.line, !DECLARES.test(value));
}

function isTypeScript({ node, section }: Block<Code>): boolean {
  return (
    /^(?:tsx?|typescript)\b|^$/i.test(node.lang ?? "") && !titlesOf(section).some((title) => /\bSDKs?\b/.test(title))
  );
}
