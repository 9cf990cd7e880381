import type { Code } from "mdast";
import type { JsonObject } from "../../model/json.js";
import type { Place } from "../../model/place.js";
import { type Definitions, placedAt } from "../draft.js";
import type { Fence } from "../examples/fences.js";
import { type Entry, isTypeLike, literalOf } from "../examples/literal.js";
import type { Block, Outline } from "../markdown/outline.js";
import { leadOf, titlesOf } from "../prose/scope.js";
import { codeSpans } from "../prose/text.js";
import { type Declared, NOTHING_DECLARED } from "./declared.js";
import { checkLimit } from "./limits.js";

/** The TypeScript in a document. */
export interface Types {
  declared: Declared;
  definitions: Definitions;
  /** The fence that first declares each type. */
  homes: ReadonlyMap<string, Block<Code>>;
  /** The draft schema of a type that starts on `line`. */
  convert(text: string, line: number, widensLiterals: boolean): JsonObject;
}

const DECLARES =
  /^[ \t]*(?:export +)?(?:declare +)?(?:interface +[\w$]+[^{\n]*(?:\{|$)|type +[\w$]+ *[<=]|(?:const +)?enum +[\w$]+\s*\{)/m;
const DECLARES_CONSTANT = /^[ \t]*(?:export +(?:declare +)?const +[\w$]|(?:declare +)?const +[A-Z])/m;

/** Loading the compiler is slow, so that waits until a fence has types or constants in it. */
export async function readTypes(fences: Fence[], { file, blocks }: Outline): Promise<Types> {
  const typed = fences.filter(({ block }) => isTypeScript(block));
  const declaring = typed
    .map(({ block }) => block)
    .filter(({ node }) => DECLARES.test(node.value) || DECLARES_CONSTANT.test(node.value));
  checkAmount(declaring.map(({ node, line }) => ({ text: node.value, file, line })));
  if (declaring.length === 0 && !typed.some(hasUnnamedType)) {
    return {
      declared: NOTHING_DECLARED,
      definitions: new Map(),
      homes: new Map(),
      convert: (_text, line) => placedAt({ file, line }, {}),
    };
  }
  const { readBlocks } = await import("./blocks/read.js");
  const inProse = blocks.flatMap(({ text }) => codeSpans(text).flatMap((span) => span.match(/\w+/g) ?? []));
  return readBlocks(file, declaring, typed.map(({ block }) => block.node.value).join("\n"), new Set(inProse));
}

/** A message, a part of one or the settings, written as a type and given no name. */
function hasUnnamedType({ block, literals }: Fence): boolean {
  const showsSettings = /\bsettings\b/i.test(leadOf(block).at(-1) ?? "");
  const isWanted = (entry: Entry): boolean =>
    /^(?:params|result|extensions)$/.test(entry.key ?? "") ||
    (literalOf(entry) !== undefined && (showsSettings || standsAlone(entry)));
  return literals.some(({ entries }) => entries.some((entry) => isWanted(entry) && isTypeLike(entry)));
}

/** Whether an entry is an object at the top of its fence, with no key or code before it. */
export function standsAlone(entry: Entry): boolean {
  return entry.key === undefined && !entry.parent.holder && literalOf(entry)?.kind === "object";
}

export interface PlacedText extends Place {
  text: string;
}

/** Refuses too much TypeScript before any of it is parsed. */
export function checkAmount(texts: PlacedText[]): void {
  let [declarations, characters] = [0, 0];
  for (const { text, file, line } of texts) {
    characters += text.length;
    declarations += text.match(new RegExp(DECLARES, "gm"))?.length ?? 0;
    checkLimit("declarations", declarations, { file, line });
    checkLimit("characters", characters, { file, line });
  }
}

/** The draft schema of an entry that is written as a type, such as `params: { url: string }`. */
export function typeOfEntry(entry: Entry | undefined, { block }: Fence, types: Types): JsonObject | undefined {
  if (!entry || !isTypeScript(block)) return undefined;
  const isDeclaredName = entry.parts.some((part) => typeof part === "string" && types.definitions.has(part));
  if (!isDeclaredName && !isTypeLike(entry)) return undefined;
  const { value } = block.node;
  const text = entry.parts.map((part) => (typeof part === "string" ? part : value.slice(part.start, part.end)));
  return types.convert(text.join(" "), literalOf(entry)?.line ?? entry.line, !DECLARES.test(value));
}

function isTypeScript({ node, section }: Block<Code>): boolean {
  return (
    /^(?:tsx?|typescript)\b|^$/i.test(node.lang ?? "") && !titlesOf(section).some((title) => /\bSDKs?\b/.test(title))
  );
}
