import type { Code } from "mdast";
import { type Block, linesOf } from "../markdown/outline.js";
import type { Sentence } from "../markdown/sentences.js";
import { leadOf } from "../prose/scope.js";
import { oncePer } from "../remember.js";
import { INFORMATIVE_PHRASES, PREAMBLE_FIELDS } from "../words/wording-samples.js";
import { ERROR_CODE, hasKeyword } from "./keywords.js";

/**
 * What a code block holds. A `message` is a sample of what goes on the wire. A `format` is a few lines of plain text
 * that give a path, a header or a formula. Programs and pictures are `other`.
 */
export type Nature = "type" | "message" | "format" | "other";

const DATA_LANGUAGES = /^(?:json\w*|ya?ml|https?|te?xt|plain\w*|abnf|ts|typescript|js|javascript|)$/i;
const NOTATIONS = /^(?:mermaid|plantuml|e?bnf|cddl|proto\w*|regex|diff)$/i;
const DECLARATION = /^[ \t]*(?:export |declare )*(?:interface \w|type \w[^=\n]{0,200}=|(?:const )?enum \w)/m;
const PROGRAM =
  /^[ \t]*(?:(?:export |async )*(?:function|class|import|const|let|var|await|return|def|if) |[\w.]+\(.*[;{]$)|=>/m;
const TYPED_MEMBER = /^[ \t]*"?[\w$]+"?(?:\?:| *: (?:string|number|boolean)\b)/m;
const KEYED = /"\s?:\s*["[{\w]|\w: +["[{]|^\s*[{[]\s*$/m;
const HTTP_START = /^(?:[A-Z]{3,7} \S+ HTTP\/|HTTP\/\d)/m;
const HEADER = /^[A-Z][\w-]*: /;
const DRAWING = /[│─┌└├▼►→←]|-->|<--|\+--|^\s*\|/m;
const DESCRIPTION = /: *"<([^\s<>"`]{1,100} [^<>"`]{1,200})>"/g;
const COMMENT_LINE = /^[+ \t-]*\/[/*]/m;
const LINE_MARKS = /^\+?\s*(?:[-*>]|\d+\.)? /;
const LONGEST_FORMAT = 12;

export const natureOf: (block: Block<Code>) => Nature = oncePer(judgeNature);

function judgeNature(block: Block<Code>): Nature {
  const { lang, value } = block.node;
  if (!DATA_LANGUAGES.test(lang ?? "")) return "other";
  if (DECLARATION.test(value)) return "type";
  const isJson = /^json/i.test(lang ?? "");
  if (!isJson && PROGRAM.test(value)) return "other";
  if (TYPED_MEMBER.test(value)) return "type";
  if (isJson || /^ya?ml$/i.test(lang ?? "") || HTTP_START.test(value)) return "message";
  if (KEYED.test(value) && !HEADER.test(value)) return "message";
  if (DRAWING.test(value) || isPreamble(value)) return "other";
  const isSample = INFORMATIVE_PHRASES.areIn(leadOf(block).at(-1) ?? "");
  return isSample || value.split("\n").length > LONGEST_FORMAT ? "message" : "format";
}

/** A proposal may set its title, authors and status in a fence. */
function isPreamble(text: string): boolean {
  return text.split("\n", LONGEST_FORMAT).filter((row) => PREAMBLE_FIELDS.after(row)?.startsWith(":")).length > 2;
}

/** A grammar and a diagram are in a language too, but are no program. */
export function isProgram({ lang, value }: Code): boolean {
  return DATA_LANGUAGES.test(lang ?? "") ? PROGRAM.test(value) : !NOTATIONS.test(lang ?? "");
}

/** A placeholder of several words, such as `"<public key, hex>"`, says what form a value has. */
export function describedValues(block: Block<Code>): Sentence[] {
  return linesOf(block).flatMap(({ text: row, line }) =>
    [...row.matchAll(DESCRIPTION)].map(([, text = ""]) => ({ text, line })),
  );
}

/** A proposal may give the text that it adds to another document in a fence. */
export function quotesProse({ lang, value }: Code): boolean {
  return lang === "diff" && hasKeyword(value) && !COMMENT_LINE.test(value);
}

/** The lines of such a fence that have a keyword, but for those that it deletes. */
export function quotedRequirements(block: Block<Code>): Sentence[] {
  return linesOf(block).flatMap(({ text: row, line }) => {
    const text = row.replace(LINE_MARKS, "").replaceAll("**", "").trim();
    return hasKeyword(row) && !row.startsWith("-") ? { text, line } : [];
  });
}

/** Each line of a format, as a sentence that is one code span. */
export function formatLines(block: Block<Code>): Sentence[] {
  return linesOf(block).flatMap(({ text: row, line }) => {
    const code = row
      .replace(/(?:^|\s)(?:\/\/|#) .*/, "")
      .replaceAll("`", "'")
      .replace(/\s+/g, " ")
      .trim();
    return code === "" || ERROR_CODE.test(code) ? [] : { text: `\`${code}\``, line };
  });
}
