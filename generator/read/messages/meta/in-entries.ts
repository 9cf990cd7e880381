import { hasVendorPrefix, isMetaKeyShaped } from "../../../core/meta.js";
import { draftLine } from "../../draft.js";
import type { MetaFact } from "../../facts.js";
import type { Page } from "../../page.js";
import { cellUnder, type Item, itemsOf } from "../../prose/items.js";
import { leadOf } from "../../prose/scope.js";
import { codeSpans } from "../../prose/text.js";
import type { Recogniser } from "../../recogniser.js";
import { oncePer } from "../../remember.js";
import { DESCRIPTION_COLUMN } from "../../words/fields.js";
import { KEY, METADATA } from "../../words/messages.js";
import { checkedBody } from "../shapes/body.js";
import type { Placing } from "./carriers.js";
import { carriersIn } from "./carriers-in-text.js";
import { hasOwnPrefix, innerNamesOf, keyInPath } from "./shown.js";

/** The rows and items that give a type, by their line and name. */
const typedFields = oncePer(
  ({ groups }: Page) =>
    new Map(
      groups
        .flatMap(({ fields }) => fields)
        .filter(({ schema }) => "type" in schema)
        .map(({ name, schema }) => [`${draftLine(schema)} ${name}`, schema]),
    ),
);

/** The rows of a table of keys, and the items of a list of them. */
export const metaInEntries: Recogniser = {
  name: "meta-in-entries",
  yields: ["meta"],
  recognise: (page) =>
    itemsOf(page).flatMap((item): MetaFact[] => {
      const { span, authority, cells } = item;
      const key =
        (cells.find(({ title, head }) => title.includes("_meta") && hasVendorPrefix(head)) ?? cells[0])?.head ?? "";
      if (!isMetaKeyShaped(key) || key.includes("_meta") || !isAboutKeys(page, item, key)) return [];
      const description = (authority === "list" ? cells[1] : cellUnder(item, DESCRIPTION_COLUMN))?.text || undefined;
      const schema = typedFields(page).get(`${span.line} ${key}`);
      const body = schema && checkedBody(page, schema);
      // A bare name under "The `_meta` has these fields" may as well be a field of some key's value.
      const evidence = hasVendorPrefix(key) || KEY.areIn(`${item.label} ${cells[0]?.title}`) ? undefined : "used";
      return [{ kind: "meta", key, evidence, ...placingOf(item), description, body, span, authority }];
    }),
  examples: [
    ["| `_meta` key | On | Purpose |\n|-|-|-|\n| `com.example/sum` | Tools | A sum |", "meta com.example/sum on=tool"],
    ["Keys in a resource's `_meta`:\n\n- `com.example/sum`: A sum.", "meta com.example/sum on=resource"],
    [
      "| Key | Type | Where |\n|-|-|-|\n| `com.example/sum` | integer | A prompt's `_meta` |",
      "meta com.example/sum on=prompt: integer",
    ],
    ["The `_meta` has these fields:\n\n- `sum`: A sum.", "meta sum evidence=used"],
  ],
  counterexamples: ["Extensions:\n\n- `org.sample/queue`: A queue.", "Fields of `_meta.sum`:\n\n- `cents`: How many."],
};

function isAboutKeys(page: Page, item: Item, key: string): boolean {
  const [first, ...others] = item.cells;
  const topic = `${item.label} ${item.cells.find(({ head }) => head === key)?.title}`;
  if (topic.includes("_meta[") || keyInPath(topic) !== undefined || codeSpans(topic).some(hasVendorPrefix))
    return false;
  if (!hasVendorPrefix(key))
    return /\b_meta\b/.test(topic) && first?.text.startsWith("`") === true && !innerNamesOf(page).has(key);
  const isOwn = hasOwnPrefix(key, page) && key !== page.id;
  if (/\b_meta\b/.test(topic) || (isOwn && `${leadOf(item.block).at(-1)}`.includes("`_meta`"))) return true;
  // Front matter has metadata too, so that word counts only beside a carrier.
  const isPlaced =
    others.some(({ text }) => text.includes("_meta")) ||
    (METADATA.areIn(topic) && (isOwn || placingOf(item).on.length > 0));
  return KEY.areIn(topic) && isPlaced;
}

/** A description may speak of other things, so only the other cells and the label count. */
function placingOf(item: Item): Placing {
  const description = cellUnder(item, DESCRIPTION_COLUMN);
  const cells =
    item.authority === "list"
      ? []
      : item.cells.filter((cell, at) => cell !== description && (at > 0 || !cell.head.includes(".")));
  const placings = [...cells.map(({ text }) => text), item.label].map(carriersIn);
  return placings.find(({ on }) => on.length > 0) ?? { on: [] };
}
