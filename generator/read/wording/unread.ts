import type { Code } from "mdast";
import type { UnreadBlock } from "../../model/requirement.js";
import { type Block, linesOf } from "../markdown/outline.js";
import { isProgram } from "./fences.js";
import { hashOf } from "./hash.js";
import { isSpecifying } from "./sections.js";

/** A word or a number, without the lines and arrows around it, which move when a picture is redrawn. */
const WORD = /[\p{L}\p{N}_]+\??/gu;

/** A grammar, a diagram or a sketch may specify something that no rule reads. A program only shows it at work. */
export function unreadBlock(block: Block<Code>, file: string): UnreadBlock[] {
  if (!isSpecifying(block) || isProgram(block.node)) return [];
  const lines = linesOf(block).map(({ text, line }) => ({ line, hash: hashOf(text.match(WORD)?.join(" ") ?? "") }));
  return [{ file, lines: lines.filter(({ hash }) => hash !== 0) }];
}
