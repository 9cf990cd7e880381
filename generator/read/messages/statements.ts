import type { Span } from "../../model/place.js";
import { type Block, endOf, isBlock, rowsOf } from "../markdown/outline.js";
import type { Page } from "../page.js";
import { isAside, isHypothetical, titlesOf } from "../prose/scope.js";
import { DENIES, OTHER_PROTOCOL } from "../words/messages.js";
import { perPage } from "./per-page.js";

/** A sentence, a heading or a row of a table that specifies something, as opposed to explaining or planning it. */
export interface Statement {
  text: string;
  span: Span;
  block: Block;
  mentions: Mention[];
}

/** A code span, with the text on either side of it. */
export interface Mention {
  code: string;
  before: string;
  after: string;
  statement: Statement;
}

/** Words further from a name than this say nothing about it. The bound also keeps a long sentence linear. */
const REACH = 200;

export const statementsOf: (page: Page) => Statement[] = perPage(({ outline: { file, blocks } }) =>
  blocks.filter(isSpecifying).flatMap((block) =>
    piecesOf(block)
      .filter(({ text }) => !isHypothetical(text))
      .map(({ text, line, end }) => statementOf(text, { file, line, end }, block)),
  ),
);

export const mentionsOf: (page: Page) => Mention[] = perPage((page) =>
  statementsOf(page).flatMap(({ mentions }) => mentions),
);

/** Whether a block is part of the specification, and not of an aside or a binding to another protocol. */
export function isSpecifying(block: Block): boolean {
  const isForOther = (title: string): boolean => OTHER_PROTOCOL.areIn(title) && !title.includes("MCP");
  return !isAside(block) && !titlesOf(block.section).some((title) => isForOther(title.slice(0, REACH)));
}

function piecesOf(block: Block): { text: string; line: number; end: number }[] {
  if (isBlock(block, "table")) {
    return rowsOf(block.node).map(({ cells, line }) => ({ text: cells.join(" | "), line, end: line }));
  }
  const last = endOf(block.node) - 1;
  return block.sentences.map(({ text, line }, index, all) => ({ text, line, end: all[index + 1]?.line ?? last }));
}

function statementOf(text: string, span: Span, block: Block): Statement {
  const statement: Statement = { text, span, block, mentions: [] };
  for (const { 0: whole, 1: code = "", index } of text.matchAll(/`([^`]+)`/g)) {
    const { before, after } = around(text, index, index + whole.length);
    // The reach may end inside another code span.
    statement.mentions.push({
      code: unquoted(code),
      before: hasOpenSpan(before) ? before.slice(before.indexOf("`") + 1) : before,
      after: hasOpenSpan(after) ? after.slice(0, after.lastIndexOf("`")) : after,
      statement,
    });
  }
  return statement;
}

function hasOpenSpan(text: string): boolean {
  return text.split("`").length % 2 === 0;
}

export function around(text: string, start: number, end: number): { before: string; after: string } {
  return { before: text.slice(Math.max(0, start - REACH), start), after: text.slice(end, end + REACH) };
}

export function unquoted(code: string): string {
  return code.trim().replace(/^(["'])([^"']*)\1$/, "$2");
}

/** A text without its code spans, in which words would mislead. */
export function withoutCode(text: string): string {
  return text.replace(/`[^`]*`/g, "`");
}

/** The words of a text, without its code spans. */
export function plainWords(text: string): string[] {
  return withoutCode(text).match(/\p{L}+/gu) ?? [];
}

/** The end of a text, from its last comma, colon or the like. */
export function lastClause(text: string): string {
  return (
    withoutCode(text)
      .split(/[,;:|(—–，；：。]/)
      .at(-1) ?? ""
  );
}

/** Whether the text before a name says that there is no such thing. What "MUST NOT" be sent does exist. */
export function isDenied(before: string): boolean {
  return DENIES.areIn(lastClause(before.replace(/\b(?:MUST|SHOULD) NOT\b/g, "").replace(/`,/g, "`")));
}
