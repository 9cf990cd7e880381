import { isInErrorRange } from "../../../core/errors.js";
import type { ErrorFact } from "../../facts.js";
import { isDenied, type Statement, statementsOf } from "../../prose/statements.js";
import { around, plainWords } from "../../prose/text.js";
import type { Recogniser } from "../../recogniser.js";
import { CODE, ERROR, HTTP } from "../../words/messages.js";
import { integerIn, isHttpStatus, isSymbol, titleIn } from "./codes.js";

const NUMBER = /(?<![\w.,/#−–‑-])[−–‑-]?\d{3,6}(?![\w/]|[.,-]\d)/g;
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
    ["It returns `-32602 Invalid params`.", "error -32602 message=Invalid params"],
    ["If the book is not found return `-32010`.", "error -32010"],
  ],
  counterexamples: [
    "Codes from -32000 to -32099 are reserved.",
    "It was previously `-32002`.",
    "It answers with HTTP error code 404.",
    "A book has 4001 rows, says RFC-32010.",
  ],
};

function errorsIn({ text, span }: Statement): ErrorFact[] {
  return [...text.matchAll(NUMBER)].flatMap(({ 0: written, index }): ErrorFact[] => {
    const code = integerIn(written) ?? 0;
    const { before, after } = around(text, index, index + written.length);
    if (!isInErrorRange(code) && !isCalledCode(code, before)) return [];
    // In "if it is not found return -32002", the denial is about something else.
    const lead = before.replace(/`$/, "").split(" ").slice(-3).join(" ");
    if (RANGE_START.test(after) || RANGE_END.test(before.slice(-40)) || isDenied(lead)) return [];

    return [{ kind: "error", code, ...titleBeside(before, after), span, authority: "list" }];
  });
}

function isCalledCode(code: number, before: string): boolean {
  const lead = plainWords(before.replaceAll("`", " ")).slice(-4);
  const isNamed = CODE.include(lead.at(-1) ?? "") || ERROR.include(lead.at(-1) ?? "");
  const text = lead.join(" ");
  return isNamed && ERROR.areIn(text) && !HTTP.areIn(text) && !isHttpStatus(code) && /\p{L}[ :`]*$/u.test(before);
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
