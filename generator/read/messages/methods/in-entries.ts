import { isMethodShaped, isPlainMethod, kindByName } from "../../../core/methods.js";
import type { Evidence, MethodFact } from "../../facts.js";
import { type Cell, cellUnder, type Item, itemsOf } from "../../prose/items.js";
import { isReservedRow } from "../../prose/scope.js";
import { plainWords, withoutCode } from "../../prose/text.js";
import type { Recogniser } from "../../recogniser.js";
import { DESCRIPTION_COLUMN } from "../../words/fields.js";
import * as words from "../../words/messages.js";
import { isKindOfMessage, kindIn } from "./kind.js";
import { endpointIn, type Route, routeBetween, routeInHeadings, routeInLabel, senderIn } from "./route.js";
import { routeForAll } from "./senders.js";

const DOTTED = /^[a-z]\w*(?:\.\w+)+$/;
const OPENING = /^\([^)]*\)|^(?:an? )?\w+(?=[,;.] )/i;

/** The rows of a table of methods, and the items of a list of them. */
export const methodsInEntries: Recogniser = {
  name: "methods-in-entries",
  yields: ["method"],
  recognise: (page) =>
    itemsOf(page).flatMap((item): MethodFact[] => {
      const titled = cellOfMethod(item);
      const cell = titled ?? item.cells[0];
      // "Repository: `org/name`" is no entry for a method.
      const isLabelledOther = item.authority === "list" && cell?.title !== "";
      const opensWithMethod = cell?.text.startsWith("`") && mayBeMethod(cell.head, item) && !isLabelledOther;
      if (!cell || !(titled || opensWithMethod)) return [];
      const { span, authority } = item;
      const others = item.cells.filter((other) => other !== cell);
      if (isReservedRow(others.map(({ text }) => text))) return [];
      const messageKind = kindOf(item, cell, others);
      const ownRoute = routeOf(item);
      const route = ownRoute ?? routeAbove(item, kindByName(cell.head) ?? messageKind);
      const details = { messageKind, description: descriptionOf(item), ...route };
      // In a table about something else, such as errors, the other cells are not about the method.
      const isSubject = item.cells.indexOf(cell) < 2;
      const isToldByRow = ownRoute !== undefined || others.some(({ text }) => isKindOfMessage(text));
      const evidence = evidenceOf(item, titled !== undefined || isToldByRow);
      return [{ kind: "method", name: cell.head, evidence, ...(isSubject && details), span, authority }];
    }),
  examples: [
    [
      "| Method | Kind | Direction |\n|-|-|-|\n| `books/open` | Request | Client → Server |\n| books/full | Notification | Server |",
      "method books/open from=client messageKind=request",
      "method books/full from=server isOneEnded=true messageKind=notification",
    ],
    [
      "It adds two methods:\n\n- `books/open`, which opens one.\n- `books/close`",
      "method books/open evidence=introduced",
      "method books/close evidence=introduced",
    ],
    [
      "## Notifications\n\n`books/full` (server → client) - It is full.",
      "method books/full from=server messageKind=notification",
    ],
    ["| Name | Params | Result |\n|-|-|-|\n| `com.example/sum` | a book | a sum |", "method com.example/sum"],
    ["| Method | Direction |\n|-|-|\n| `books.open` | client → server |", "method books.open from=client"],
    ["| 方法 | 说明 |\n|-|-|\n| `books/open` | 打开 |", "method books/open"],
    ["Keys:\n\n- `books/id`: no method.", "method books/id evidence=named"],
    [
      "Servers MUST implement the following methods:\n\n- `books/open`",
      "method books/open from=client isInherited=true isOneEnded=true",
    ],
    [
      "| Name | Type | Way |\n|-|-|-|\n| `books/full` | notification | S→C |",
      "method books/full from=server messageKind=notification",
    ],
  ],
  counterexamples: [
    "## Messages\n\n- Repository: `acme/books`",
    "| Method | Use |\n|-|-|\n| `books.open` | Opens. |",
    "| Type | Use |\n|-|-|\n| `text/csv` | Rows |",
    "| Method | Status |\n|-|-|\n| `books/sum` | reserved (parked) |",
    "- `books/sum`: planned for a future version.",
  ],
};

/** The cell that its table shows to be a method's: by its column's title, or by columns for the params and the result. */
function cellOfMethod(item: Item): Cell | undefined {
  const [first] = item.cells;
  const hasParts = [/^param/i, /^result/i].every((part) => item.cells.some(({ title }) => part.test(title)));
  const isToldByParts = hasParts && !words.TOOL.areIn(`${item.label} ${first?.title}`);
  // A name with dots may be a library's method, unless the row says who sends it.
  const mayBeName = (head: string): boolean =>
    isMethodShaped(head) || (DOTTED.test(head) && routeOf(item) !== undefined);
  return item.cells.find(
    (cell) => (isMethodColumn(cell.title) || (cell === first && isToldByParts)) && mayBeName(cell.head),
  );
}

/** A name with a vendor's prefix is more often a key, so it takes a label that announces methods. */
function mayBeMethod(name: string, { label }: Item): boolean {
  return isPlainMethod(name) || (isMethodShaped(name) && words.METHOD.close(label.replace(/[:：]$/, "")));
}

function namesMethods(text: string): boolean {
  return plainWords(text).some(isKindOfMessage);
}

function isMethodColumn(title: string): boolean {
  return plainWords(title).length <= 3 && namesMethods(title) && !words.HTTP.areIn(title);
}

function evidenceOf({ label, cells: [first] }: Item, isTitled: boolean): Evidence | undefined {
  const topic = withoutCode(label);
  if (words.DENIES.areIn(topic) || words.BORROWED.areIn(`${topic} ${first?.title}`)) return "named";
  if (!isTitled && (label.includes("_meta") || words.KEY.areIn(`${topic} ${first?.title}`))) return "named";
  if (!isTitled && !namesMethods(topic))
    return words.TOOL.areIn(label) || words.NO_METHODS.areIn(topic) ? "named" : "used";
  return words.INTRODUCES.areIn(topic) && namesMethods(topic) ? "introduced" : undefined;
}

function kindOf({ label, authority }: Item, cell: Cell, others: Cell[]): MethodFact["messageKind"] {
  // A description may speak of other messages, so only a short cell or what opens an item counts.
  const short = others.map(({ text }) => (authority === "list" ? (OPENING.exec(text)?.[0] ?? text) : text));
  const clues = [...short.filter((text) => plainWords(text).length <= 4 && !text.endsWith(".")), cell.title];
  const isMixed = words.NOTIFICATION.areIn(label) && (words.REQUEST.areIn(label) || words.METHOD.areIn(label));
  return [...clues, isMixed ? "" : label].map(kindIn).find((kind) => kind !== undefined);
}

function descriptionOf(item: Item): string | undefined {
  const text = item.authority === "list" ? item.cells[1]?.text : cellUnder(item, DESCRIPTION_COLUMN)?.text;
  return text?.replace(/^\([^)]*\)[ :—–-]*/, "").replace(/^\.$/, "") || undefined;
}

function routeOf(item: Item): Route | undefined {
  const [sender = "", receiver = ""] = [words.SENDER_COLUMN, words.RECEIVER_COLUMN].map(
    (titles) => cellUnder(item, titles)?.text,
  );
  const opening = item.cells.map(({ text }) => text.slice(0, 50)).join(" | ");
  if (words.EITHER_WAY.areIn(sender)) return undefined;
  return (
    routeInLabel(opening) ??
    (receiver === "" ? senderIn(sender) : routeBetween(endpointIn(sender), endpointIn(receiver)))
  );
}

function routeAbove({ label, block: { section } }: Item, kind: MethodFact["messageKind"]): Route | undefined {
  const inLabel = label === section.title ? undefined : (routeInLabel(label) ?? routeForAll(label, kind));
  return inLabel ?? routeInHeadings(section);
}
