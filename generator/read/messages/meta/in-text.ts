import { hasVendorPrefix, isMetaKeyShaped } from "../../../core/meta.js";
import type { Evidence, MetaFact } from "../../facts.js";
import type { Page } from "../../page.js";
import type { Recogniser } from "../../recogniser.js";
import { DESCRIPTION_COLUMN, EXTENSION, ILLUSTRATES, KEY } from "../../words/messages.js";
import { cellUnder, type Item, itemsOf } from "../entries.js";
import { perPage } from "../per-page.js";
import { isDenied, type Mention, mentionsOf, plainWords } from "../statements.js";
import { carriersIn } from "./carriers.js";
import { shownKeysOf } from "./shown.js";

/** `_meta["KEY"]` or `_meta.KEY`, with anything around it. Only a key with a slash has dots of its own. */
const PATH = /\b_meta\??(?:\.?\[["']?([^"'\]]+)["']?\]|\."([^"]+)"|\.([\w.-]+\/[\w-]+)|\.([\w-]+)|"?: ?\{ ?"([^"]+)")/;

/** The key that a code span gives as a path through `_meta`. */
export function keyInPath(code: string): string | undefined {
  const key = PATH.exec(code)
    ?.slice(1)
    .find((part) => part !== undefined);
  return key !== undefined && isMetaKeyShaped(key) ? key : undefined;
}

const shownNamesOf = perPage((page) => new Set(shownKeysOf(page).map(({ key }) => key)));

export const metaInSentences: Recogniser = {
  name: "meta-in-sentences",
  yields: ["meta"],
  recognise: (page) =>
    mentionsOf(page).flatMap((mention): MetaFact[] => {
      const key = keyInPath(mention.code) ?? mention.code;
      const evidence = evidenceOf(page, mention);
      if (evidence === undefined) return [];
      const { before, after, statement } = mention;
      const placing =
        evidence === "named"
          ? { on: [] }
          : carriersIn(`${before.split(/[;|]/).at(-1)} \`${pathOnly(mention)}\` ${after.split(/[;|]/)[0]}`);
      return [{ kind: "meta", key, evidence, ...placing, span: statement.span, authority: "list" }];
    }),
  examples: [
    ["A tool has a price in `_meta.price.cents`.", "meta price evidence=stated on=tool"],
    ['Any request may have `_meta["com.example/sum"]`.', "meta com.example/sum evidence=stated on=params:*"],
    [
      "The `_meta` of a `tools/call` result has it under the key `com.example/sum`.",
      "meta com.example/sum evidence=stated on=result:tools/call",
    ],
    [
      "The response has `com.example/sum` in its `_meta`.",
      "meta com.example/sum evidence=used isVague=true on=result:*",
    ],
  ],
  counterexamples: [
    "The `com.example/ledger` extension uses `_meta`.",
    "There is no `_meta.sum`.",
    "Other keys, such as `_meta.vendor`, are ignored.",
  ],
};

function pathOnly({ code }: Mention): string {
  return /^(?:params|result)\._meta/.exec(code)?.[0] ?? "_meta";
}

function evidenceOf(page: Page, { code, before, after }: Mention): Evidence | undefined {
  const isPath = keyInPath(code) !== undefined;
  const isBesideMeta = before.includes("_meta") || after.includes("_meta");
  const isShown = shownNamesOf(page).has(code);
  if (!isPath && !isShown && !(isBesideMeta && isMetaKeyShaped(code) && code !== "_meta")) return undefined;
  if (isDenied(before.slice(-20)) || ILLUSTRATES.areIn(before.slice(-20))) return undefined;
  if (isPath) return "stated";

  const neighbours = [...plainWords(before).slice(-1), ...plainWords(after).slice(0, 1)].join(" ");
  if (EXTENSION.areIn(neighbours) || /identifier/i.test(neighbours)) return undefined;
  if (isBesideMeta && KEY.areIn(neighbours) && (isShown || code.includes("/"))) return "stated";
  if (isBesideMeta && KEY.areIn(neighbours)) return "used";
  if (isBesideMeta && hasVendorPrefix(code)) return "used";
  return isShown ? "named" : undefined;
}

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
export function keyOfItem({ cells: [first], label }: Item): string | undefined {
  if (!first || !isMetaKeyShaped(first.head) || first.head.includes("_meta")) return undefined;
  const isColumnOfKeys = first.title.includes("_meta") && keyInPath(first.title) === undefined;
  const isAboutMeta = /\b_meta\b/.test(label) && keyInPath(label) === undefined;
  return isColumnOfKeys || (isAboutMeta && hasVendorPrefix(first.head)) ? first.head : undefined;
}
