import { isInErrorRange } from "../../../core/errors.js";
import type { ErrorFact } from "../../facts.js";
import type { Block } from "../../markdown/outline.js";
import { titlesOf } from "../../prose/scope.js";
import { isDenied, type Statement, statementsOf } from "../../prose/statements.js";
import { around, plainWords } from "../../prose/text.js";
import type { Recogniser } from "../../recogniser.js";
import { CODE, ERROR, FAILS, HTTP } from "../../words/messages.js";
import { integerIn, isHttpStatus, isSymbol, titleIn } from "./codes.js";

/** A slash makes it part of a path, unless it stands between two negative numbers. */
const NUMBER = /(?:(?<![\w.,/#−–‑-])|(?<=-\d{4,6}\/)(?=-))[−–‑-]?\d{3,6}(?!\w|\/(?!-\d)|[.,-]\d)/g;
/** The codes before this one in a list, each perhaps with a remark. */
const EARLIER_IN_LIST = /(?:`?[−-]?\d{3,6}`?(?: \([^()]*\))?(?:,|,? and|,? or) )+`?$/;
/** What stands between "code" and its value. */
const EQUALS = /(?: (?:is|of|set to|MUST be))?[ :`"]*$/;
const RANGE_START = /^`? ?(?:to|through|\.{2,3}|…|[–—~-]) ?`?[−–-]?\d{4}/;
const RANGE_END = /(?:\d{4}`? ?(?:to|through|\.{2,3}|…|[–—~-])|between `?[−-]?\d+`? and|between) ?`?$/;

export const errorsInSentences: Recogniser = {
  name: "errors-in-sentences",
  yields: ["error"],
  recognise: (page) => statementsOf(page).flatMap(errorsIn),
  examples: [
    ["The server MUST return `-32602` (Invalid params).", "error -32602 message=Invalid params"],
    ["It fails with `BookClosed` (`-32010`).", "error -32010 BookClosed"],
    ["It answers with error code 4001.", "error 4001"],
    ["It is an error whose `code` is 4001 (Book full) or 4002.", "error 4001 message=Book full", "error 4002"],
    ["It fails with `-1001`.", "error -1001"],
    ["## Errors\n\n`4001` means that the book is full.", "error 4001"],
    ["It answers -32010/-32011.", "error -32010", "error -32011"],
    ["It returns `-32602 Invalid params`.", "error -32602 message=Invalid params"],
    ["If the book is not found return `-32010`.", "error -32010"],
  ],
  counterexamples: [
    "Codes from -32000 to -32099 are reserved.",
    "It was previously `-32002`.",
    "It answers with HTTP error code 404.",
    "On an error, it sends the close code 4001.",
    "## Errors\n\n4001 rows are too many.",
    "A desk has the code 4001.",
    "A book has 4001 rows, says RFC-32010.",
  ],
};

function errorsIn({ text, span, block }: Statement): ErrorFact[] {
  return [...text.matchAll(NUMBER)].flatMap(({ 0: written, index }): ErrorFact[] => {
    const code = integerIn(written) ?? 0;
    const { before, after } = around(text, index, index + written.length);
    if (!isInErrorRange(code) && !isCalledCode(code, before, block)) return [];
    // In "if it is not found return -32002", the denial is about something else.
    const lead = before.replace(/`$/, "").split(" ").slice(-3).join(" ");
    if (RANGE_START.test(after) || RANGE_END.test(before.slice(-40)) || isDenied(lead)) return [];

    return [{ kind: "error", code, ...titleBeside(before, after), span, authority: "list" }];
  });
}

/** Outside the range of JSON-RPC, it takes the words before a number, or a heading on errors above one that comes first. */
function isCalledCode(code: number, before: string, { section, node }: Block): boolean {
  if (isHttpStatus(code)) return false;
  const isUnderErrors = titlesOf(section).some((title) => ERROR.close(CODE.trimEnd(title)) && !HTTP.areIn(title));
  if (before === "`" || before === "") return isUnderErrors && (before === "`" || node.type === "heading");
  const lead = before.replace(EARLIER_IN_LIST, "").replace(EQUALS, "").replaceAll("`", "");
  if (HTTP.areIn(plainWords(lead).slice(-4).join(" "))) return false;
  const isOfFailure = FAILS.areIn(lead) || ERROR.areIn(lead) || isUnderErrors;
  return (
    ERROR.close(lead) || (CODE.close(lead) && isOfFailure) || (code < 0 && FAILS.close(lead.replace(/ with$/, "")))
  );
}

/** "`-32010` (Book closed)", "`-32010 Book closed`" or "`BookClosed` (`-32010`)". */
function titleBeside(before: string, after: string): Pick<ErrorFact, "name" | "message"> {
  const [, symbol = ""] = /(\w+)`?(?: error)? \((?:code:? )?`?$/.exec(before.slice(-100)) ?? [];
  if (isSymbol(symbol) && /^`?\)/.test(after)) return { name: symbol };
  const [, inSpan, inBrackets, next = ""] =
    /^:? ([A-Z][\w ]+)`|^`? \(([`"]?[A-Z][^(),;]*)[),;]|^`?,? `(\w+)`/.exec(after) ?? [];
  const title = inSpan ?? inBrackets ?? (isSymbol(next) ? next : "");
  return HTTP.areIn(title.slice(0, 5)) || /\d{3}/.test(title) ? {} : titleIn(title);
}
