import type { Code } from "mdast";
import { OFFICIAL_PREFIX } from "../../core/methods.js";
import { prefixOf } from "../../model/identifier.js";
import { type Block, isBlock, linesOf, type Outline, sentencesOrRows } from "../markdown/outline.js";
import type { Sentence } from "../markdown/sentences.js";
import { EXTENSIONS_MAP, MAP_IN_CODE } from "../prose/declaring.js";
import { shareOfName } from "../prose/names.js";
import { isAside } from "../prose/scope.js";
import { LONGEST_CLUE } from "../prose/text.js";
import type { Claim } from "./claim.js";
import { identifiersIn, isIdentifierShaped, isWebAddress } from "./shape.js";

/**
 * A document that has peers list something under `extensions` is mostly named after that, or else names it before any
 * other name of a vendor's.
 */
export function firstNamed(outline: Outline, title: string): Claim[] {
  const namesMap = (block: Block): boolean =>
    isBlock(block, "code") ? MAP_IN_CODE.test(block.node.value) : EXTENSIONS_MAP.test(block.text);
  const onMap = outline.blocks.filter(namesMap);
  if (onMap.length === 0) return [];
  const names = vendorNamesIn(outline.blocks);
  const isTitled = ({ id }: Claim): boolean => shareOfName(id, title) === 1;
  const titled =
    names.find(isTitled) ?? (names.length === 0 ? namedInTables(outline.blocks).find(isTitled) : undefined);
  if (titled) return [titled];
  // A key of `experimental` may be any word, so there it takes a name beside the map.
  const needsIdentifier = onMap.some(({ text }) => text.includes("extensions"));
  return (needsIdentifier ? names : vendorNamesIn(onMap)).slice(0, 1);
}

/** The identifier to suggest for a document that is skipped. */
export function likelyIdentifier(outline: Outline): string | undefined {
  return vendorNamesIn(outline.blocks)[0]?.id;
}

/** In document order, apart from those that stand with `_meta`. */
function vendorNamesIn(blocks: Block[]): Claim[] {
  return blocks
    .flatMap((block) => (isBlock(block, "code") ? quotedIn(block) : namedIn(block)))
    .filter(({ id }) => prefixOf(id) !== OFFICIAL_PREFIX && !isWebAddress(id));
}

function namedIn({ sentences }: Block): Claim[] {
  return sentences.filter(({ text }) => !text.includes("_meta")).flatMap(mentionsIn);
}

/** A table of names may give the identifier under any label, even that of the `_meta` key which is spelt the same. */
function namedInTables(blocks: Block[]): Claim[] {
  const rows = blocks.flatMap((block) => (isBlock(block, "table") ? sentencesOrRows(block, " ") : []));
  return rows.flatMap(mentionsIn);
}

function mentionsIn({ text, line }: Sentence): Claim[] {
  return identifiersIn(text).map(({ id }) => ({ id, line, kind: "mention" }));
}

function quotedIn(block: Block<Code>): Claim[] {
  if (block.node.value.includes("_meta") || isAside(block)) return [];
  return linesOf(block).flatMap(({ text, line }) =>
    [...text.slice(0, LONGEST_CLUE).matchAll(/"([\w./-]+)"/g)].flatMap(([, id = ""]): Claim[] =>
      isIdentifierShaped(id) ? [{ id, line, kind: "mention" }] : [],
    ),
  );
}
