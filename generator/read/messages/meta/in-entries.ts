import { hasVendorPrefix, isMetaKeyShaped } from "../../../core/meta.js";
import type { MetaFact } from "../../facts.js";
import type { Recogniser } from "../../recogniser.js";
import { DESCRIPTION_COLUMN } from "../../words/messages.js";
import { cellUnder, type Item, itemsOf } from "../entries.js";
import { carriersIn } from "./carriers.js";
import { keyInPath } from "./shown.js";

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
      return [{ kind: "meta", key, ...placing, description, span, authority }];
    }),
  examples: [
    ["| `_meta` key | On | Purpose |\n|-|-|-|\n| `com.example/sum` | Tools | A sum |", "meta com.example/sum on=tool"],
    ["Keys in a resource's `_meta`:\n\n- `com.example/sum`: A sum.", "meta com.example/sum on=resource"],
  ],
  counterexamples: ["Extensions:\n\n- `org.sample/queue`: A queue.", "Fields of `_meta.sum`:\n\n- `cents`: How many."],
};

/** The key that an item is about, if its table or list is one of keys. */
function keyOfItem({ cells: [first], label }: Item): string | undefined {
  if (!first || !isMetaKeyShaped(first.head) || first.head.includes("_meta")) return undefined;
  const isColumnOfKeys = first.title.includes("_meta") && keyInPath(first.title) === undefined;
  const isAboutMeta = /\b_meta\b/.test(label) && keyInPath(label) === undefined;
  return isColumnOfKeys || (isAboutMeta && hasVendorPrefix(first.head)) ? first.head : undefined;
}
