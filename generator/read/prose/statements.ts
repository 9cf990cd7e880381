import { EXTENSION_MAP } from "../../core/capabilities.js";
import { isMethodShaped } from "../../core/methods.js";
import { nameOf, prefixOf } from "../../model/identifier.js";
import type { Span } from "../../model/place.js";
import { type Block, endOf, isBlock, sentencesOrRows } from "../markdown/outline.js";
import type { Page } from "../page.js";
import { oncePer } from "../remember.js";
import { DENIES, OTHER_PROTOCOL } from "../words/messages.js";
import { namesIdentifier } from "./names.js";
import { isAside, isHypothetical, titlesOf } from "./scope.js";
import { withFullNames } from "./shorthand.js";
import { around, lastClause, REACH, unquoted } from "./text.js";

const NAME_IN_PROSE = /`[^`]*`|(?<![[\w])"([a-z][\w.-]*\/[\w./-]+)"|(?<=^|\s)([a-z][\w.-]*\/[\w./-]*\w)/g;
export const DOES_AS_A_METHOD: RegExp = /^ (?:returns|takes|accepts)\b/;
const BETWEEN_ITEMS = /^(?:,|,? and|,? or) $/;
const SURE_START = /^(?:(?:com|org|net|dev|io)\.[\w.-]+|notifications)\//;
const KEY_BY_NAME = new RegExp(String.raw`(?<=\b_meta|\b${EXTENSION_MAP})\["?<?([\w -]{1,40})>?"?\]`, "g");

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

export const statementsOf: (page: Page) => Statement[] = oncePer((page: Page) =>
  page.outline.blocks.filter(isSpecifying).flatMap((block) => statementsIn(block, page)),
);

export const mentionsOf: (page: Page) => Mention[] = oncePer((page: Page) =>
  statementsOf(page).flatMap(({ mentions }) => mentions),
);

/** Whether a block is part of the specification, and not of an aside or a binding to another protocol. */
export function isSpecifying(block: Block): boolean {
  const isForOther = (title: string): boolean => OTHER_PROTOCOL.areIn(title) && !title.includes("MCP");
  return !isAside(block) && !titlesOf(block.section).some((title) => isForOther(title.slice(0, REACH)));
}

function statementsIn(block: Block, page: Page): Statement[] {
  const { file } = page.outline;
  return sentencesOrRows(block, " | ").flatMap(({ text, line }, index, all) => {
    const end = isBlock(block, "table") ? line : (all[index + 1]?.line ?? endOf(block.node) - 1);
    return isHypothetical(text) ? [] : statementOf(spelledOut(text, page), { file, line, end }, block);
  });
}

/** `_meta[<extension id>]` and `extensions[EXTENSION_ID]` stand for the identifier. */
function spelledOut(text: string, page: Page): string {
  const { id, outline } = page;
  const isOwn = (name: string): boolean => namesIdentifier(name, `${id} ${outline.sections[0]?.title}`);
  return withCodeSpans(withFullNames(text, page), id).replace(KEY_BY_NAME, (whole, name: string) =>
    isOwn(name) ? `["${id}"]` : whole,
  );
}

/** Plain text has quotes for backticks, and a name whose beginning gives it away may go without either. */
function withCodeSpans(text: string, id: string): string {
  if (!text.includes("/")) return text;
  return text.replace(NAME_IN_PROSE, (whole, quoted: string | undefined, bare: string | undefined, at: number) => {
    const rest = at === 0 ? text.slice(whole.length) : "";
    const isDescribed = DOES_AS_A_METHOD.test(rest) || rest.startsWith(" `{");
    const isSure =
      bare && (isDescribed || SURE_START.test(bare) || [prefixOf(id), nameOf(id)].includes(prefixOf(bare)));
    const name = isSure ? bare : quoted;
    return name !== undefined && isMethodShaped(name) ? `\`${name}\`` : whole;
  });
}

function statementOf(text: string, span: Span, block: Block): Statement {
  const statement: Statement = { text, span, block, mentions: [] };
  let [listStart, lastStart, lastEnd] = [0, 0, 0];
  for (const { 0: whole, 1: code = "", index } of text.matchAll(/`([^`]+)`/g)) {
    if (lastEnd === 0 || !BETWEEN_ITEMS.test(text.slice(lastEnd, index))) listStart = index;
    const { before: near, after } = around(text, index, index + whole.length);
    // What opens a long list is said of its last items too.
    const isFarInList = index - listStart > REACH / 2;
    const before = isFarInList ? around(text, listStart, listStart).before + text.slice(lastStart, index) : near;
    [lastStart, lastEnd] = [index, index + whole.length];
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

/** Whether the text before a name says that there is no such thing. What "MUST NOT" be sent does exist. */
export function isDenied(before: string): boolean {
  const predicate = before.split(/\b(?:MUST|SHOULD)(?: NOT)?\b/).at(-1) ?? "";
  return DENIES.areIn(lastClause(predicate.replace(/`,/g, "`")));
}
