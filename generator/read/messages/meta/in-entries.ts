import { hasVendorPrefix, isMetaKeyShaped } from "../../../core/meta.js";
import { draftLine } from "../../draft.js";
import type { MetaFact } from "../../facts.js";
import type { Recogniser } from "../../recogniser.js";
import { DESCRIPTION_COLUMN, KEY } from "../../words/messages.js";
import { cellUnder, type Item, itemsOf } from "../entries.js";
import { perPage } from "../per-page.js";
import { checkedBody } from "../shapes/body.js";
import { carriersIn } from "./carriers-in-text.js";
import { keyInPath } from "./shown.js";

/** The rows and items that give a type, by their line and name. */
const typedFields = perPage(
  ({ groups }) =>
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
      const key = keyOfItem(item);
      if (key === undefined) return [];
      const { span, authority, cells, label } = item;
      const description = (authority === "list" ? cells[1] : cellUnder(item, DESCRIPTION_COLUMN))?.text || undefined;
      const placings = [
        ...cells
          .slice(1)
          .filter(({ text }) => text !== description)
          .map(({ text }) => text),
        label,
      ].map(carriersIn);
      const placing = placings.find(({ on }) => on.length > 0) ?? { on: [] };
      const schema = typedFields(page).get(`${span.line} ${key}`);
      const body = schema && checkedBody(page, schema);
      return [{ kind: "meta", key, ...placing, description, body, span, authority }];
    }),
  examples: [
    ["| `_meta` key | On | Purpose |\n|-|-|-|\n| `com.example/sum` | Tools | A sum |", "meta com.example/sum on=tool"],
    ["Keys in a resource's `_meta`:\n\n- `com.example/sum`: A sum.", "meta com.example/sum on=resource"],
    [
      "| Key | Type | Where |\n|-|-|-|\n| `com.example/sum` | integer | A prompt's `_meta` |",
      "meta com.example/sum on=prompt: integer",
    ],
  ],
  counterexamples: ["Extensions:\n\n- `org.sample/queue`: A queue.", "Fields of `_meta.sum`:\n\n- `cents`: How many."],
};

/** The key that an item is about, if its table or list is one of keys. */
function keyOfItem({ cells: [first, ...others], label }: Item): string | undefined {
  if (!first || !isMetaKeyShaped(first.head) || first.head.includes("_meta")) return undefined;
  const isColumnOfKeys = first.title.includes("_meta") && keyInPath(first.title) === undefined;
  const isAboutMeta = /\b_meta\b/.test(label) && keyInPath(label) === undefined;
  const isPlacedInMeta = KEY.areIn(first.title) && others.some(({ text }) => text.includes("_meta"));
  return isColumnOfKeys || ((isAboutMeta || isPlacedInMeta) && hasVendorPrefix(first.head)) ? first.head : undefined;
}
