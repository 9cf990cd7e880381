import { ENVELOPE } from "../../../core/methods.js";
import { PARTS, type Part } from "../../../model/declarations.js";
import { at, objectOf } from "../../draft.js";
import { parseLiterals } from "../../examples/literal.js";
import type { Body, MethodFact } from "../../facts.js";
import { NO_TYPES, typeInText } from "../../fields/type-text.js";
import type { Page } from "../../page.js";
import type { Recogniser } from "../../recogniser.js";
import { type Item, itemsOf } from "../entries.js";
import { isPlainMethod, partInLabel, topicOf } from "../topic.js";
import { checkedBody, reference } from "./body.js";

/** Params and results that one cell or line gives, as a type's name or as `{ id, limit?: number }`. */
export const shapesInCells: Recogniser = {
  name: "shapes-in-cells",
  yields: ["method"],
  recognise: (page) => itemsOf(page).flatMap((item) => PARTS.flatMap((part) => factOf(page, item, part))),
  examples: [
    [
      "| Method | Params | Result |\n|-|-|-|\n| `books/open` | `{ id: string, mode? }` | `Book` |",
      "method books/open evidence=named params={ id?: string, mode?: any }",
      "method books/open evidence=named result=Book",
    ],
    ["## `books/open`\n\n**Returns:** `Book`", "method books/open evidence=named result=Book"],
  ],
  counterexamples: [
    "| Method | Result |\n|-|-|\n| `books/open` | A `Book`, or nothing |",
    '## `books/open`\n\n**Params:** `{ "id": "a" }`',
  ],
};

function factOf(page: Page, item: Item, part: Part): MethodFact[] {
  const { cells, block, span, authority } = item;
  const cell = cells.find(({ title, text, head }) => text === `\`${head}\`` && partInLabel(title) === part);
  if (!cell || (authority === "list" && cells[1]?.text.replace(".", "") !== "")) return [];
  const name = authority === "list" ? topicOf(page, block) : cells.find(({ head }) => isPlainMethod(head))?.head;
  const body = name && bodyIn(page, cell.head, span.line);
  return name && body ? [{ kind: "method", name, evidence: "named", [part]: body, span, authority }] : [];
}

/** Shorthand often leaves out the `?`, so none of its fields is required. */
function bodyIn(page: Page, code: string, line: number): Body | undefined {
  if (/^[A-Z]+[a-z]\w*$/.test(code) && !code.endsWith("Request") && !code.endsWith("Notification"))
    return reference(page, code, line);
  if (!/^\{.*\}$/.test(code) || /: ?["\d]/.test(code)) return undefined;
  const members = (parseLiterals(code, line)[1]?.entries ?? []).flatMap(({ key, parts }) => {
    const name = key ?? String(parts[0]);
    const type =
      key === undefined
        ? ""
        : parts
            .map((it) => (typeof it === "string" ? it : it.entries.length === 0 && it.kind === "array" ? "[]" : "?!"))
            .join("");
    return /^\w+$/.test(name) && !ENVELOPE.has(name)
      ? { name, schema: at(line, typeInText(type, NO_TYPES) ?? {}) }
      : [];
  });
  return members.length > 0 ? checkedBody(page, at(line, objectOf(members))) : undefined;
}
