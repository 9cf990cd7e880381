import { isInErrorRange } from "../../core/errors.js";
import type { Span } from "../../model/place.js";
import type { ConstantFact } from "../facts.js";
import { valueInText } from "../fields/type-text.js";
import { cellUnder, type Item, itemsOf } from "../prose/items.js";
import { mentionsOf } from "../prose/statements.js";
import type { Recogniser } from "../recogniser.js";
import { VALUE_COLUMN } from "../words/fields.js";
import { CODE, ERROR, VARIABLE } from "../words/messages.js";

const NAME = /^[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+$/;
/** A value that stands alone at the start of a text: a code span, or a number. */
const VALUE = /^(?:= ?|is |\()?(?:`([^`]+)`|(-?\d[\d,_]*(?:\.\d+)?))(?=$|[.,;:)](?: |$)| [(—–-])/;

/** Names in capitals that are given a value in a table, a list or a sentence. */
export const constants: Recogniser = {
  name: "constants",
  yields: ["constant"],
  recognise: (page) => [
    ...itemsOf(page).flatMap(inItem),
    ...mentionsOf(page).flatMap(({ code, statement: { span } }) => {
      const [name = "", value = ""] = code.split(" = ");
      return constantOf(name, `\`${value}\``, span, "list");
    }),
  ],
  examples: [
    [
      "| Constant | Value |\n|-|-|\n| `MAX_ROWS` | 1,000 |\n| `BOOK_TYPE` | `text/x-book` |",
      "constant MAX_ROWS value=1000",
      "constant BOOK_TYPE value=text/x-book",
    ],
    ["- `MAX_ROWS`: `1000`. The most rows.", "constant MAX_ROWS value=1000"],
    ['Books have `BOOK_TYPE = "text/x-book"`.', "constant BOOK_TYPE value=text/x-book"],
  ],
  counterexamples: [
    "- `BOOK_CLOSED`: `-32010`",
    "Error codes:\n\n- `BOOK_CLOSED`: `4001`",
    "| Variable | Value |\n|-|-|\n| `LOG_LEVEL` | `info` |",
    "- `MAX_ROWS`: 2 times the page size.",
  ],
};

function inItem(item: Item): ConstantFact[] {
  const {
    cells: [first, second],
    authority,
    label,
    span,
  } = item;
  const topic = `${label} ${first?.title}`;
  if (!first || [ERROR, CODE, VARIABLE].some((words) => words.areIn(topic))) return [];
  const cell = authority === "list" ? second : cellUnder(item, VALUE_COLUMN);
  return constantOf(first.head, cell?.text ?? "", span, authority);
}

function constantOf(name: string, text: string, span: Span, authority: Item["authority"]): ConstantFact[] {
  const [, inCode, number] = (NAME.test(name) && VALUE.exec(text)) || [];
  const written = inCode ?? number?.replace(/[,_]/g, "");
  if (written === undefined) return [];
  const value = valueInText(written) ?? written;
  return typeof value === "number" && isInErrorRange(value) ? [] : [{ kind: "constant", name, value, span, authority }];
}
