import type { Code } from "mdast";
import { isInErrorRange } from "../../../core/errors.js";
import { spanAt } from "../../../model/place.js";
import type { ErrorFact } from "../../facts.js";
import { type Block, blocksOf, linesOf } from "../../markdown/outline.js";
import { labelOf } from "../../prose/items.js";
import { isSpecifying } from "../../prose/statements.js";
import { LONGEST_CLUE } from "../../prose/text.js";
import type { Recogniser } from "../../recogniser.js";
import { ERROR } from "../../words/messages.js";
import { integerIn, isHttpStatus, titleIn } from "./codes.js";

/** `NAME = -32010`, perhaps with keywords before it and a type between. */
const ASSIGNMENT = /^(?:[a-z]+ ){0,3}(?<title>\w+)(?::? [\w.]+)? *[=:] *(?<code>[−-]?\d{3,6})\b/;
/** The code, and then the name or message in a column of its own. */
const ROW = /^\|? ?(?<code>[−-]?\d{4,6})(?::| ?\|)? +(?<title>\S+(?: [^\s|]+)*)/;

/** `Error(code=-32010, message="Full")`. */
const ARGUMENT = /Error\w*\(code=(?<code>-?\d{3,6})\b(?:, message=["'](?<title>[^"'{]+)["'])?/;

/** A block that gives one error a line: an enumeration or constants in any language, or a table in plain text. */
export const errorsInLines: Recogniser = {
  name: "errors-in-lines",
  yields: ["error"],
  recognise: ({ outline }) =>
    blocksOf(outline, "code").flatMap((block) => (isSpecifying(block) ? errorsIn(block, outline.file) : [])),
  examples: [
    ["```python\nclass Fault(IntEnum):\n    BOOK_FULL = -32010\n```", "error -32010 BOOK_FULL"],
    ["```rust\npub const BOOK_FULL: i32 = -32010;\n```", "error -32010 BOOK_FULL"],
    ['```python\nraise McpError(ErrorData(code=7001, message="Book full"))\n```', "error 7001 message=Book full"],
    ["```yaml\nerrors:\n  -32010: BookFull\n```", "error -32010 BookFull"],
    ["Errors:\n\n```\n7001  Book full    Open another.\n```", "error 7001 message=Book full"],
  ],
  counterexamples: [
    "```python\nMOST_ROWS = 7001\n```",
    "```\n-32000 to -32099  Reserved\n```",
    "```js\nconst error = {\n  code: -32010,\n};\n```",
    "Errors:\n\n```\nNOT_FOUND = 404\n```",
  ],
};

function errorsIn(block: Block<Code>, file: string): ErrorFact[] {
  if (!/\d{4}/.test(block.node.value)) return [];
  const isOnErrors = ERROR.areIn(labelOf(block));
  return linesOf(block).flatMap(({ text: written, line }): ErrorFact[] => {
    const text = written.trim().slice(0, LONGEST_CLUE);
    const raised = ARGUMENT.exec(text)?.groups;
    const assigned = ASSIGNMENT.exec(text)?.groups;
    const { title = "", code: digits = "" } = assigned ?? raised ?? ROW.exec(text)?.groups ?? {};
    const code = integerIn(digits);
    if (code === undefined || (assigned ? !/^[A-Z]/.test(title) : /\d{4}/.test(title))) return [];
    const isError = isInErrorRange(code) || ((isOnErrors || raised !== undefined) && !isHttpStatus(code));
    return isError ? [{ kind: "error", code, ...titleIn(title), span: spanAt({ file, line }), authority: "list" }] : [];
  });
}
