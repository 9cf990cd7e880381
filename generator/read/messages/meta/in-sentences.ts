import { hasVendorPrefix, isMetaKeyShaped } from "../../../core/meta.js";
import { literalOf } from "../../examples/literal.js";
import type { Evidence, MetaFact } from "../../facts.js";
import type { Page } from "../../page.js";
import { titlesOf } from "../../prose/scope.js";
import type { Recogniser } from "../../recogniser.js";
import { EXTENSION, ILLUSTRATES, KEY } from "../../words/messages.js";
import { perPage } from "../per-page.js";
import { isDenied, type Mention, mentionsOf, plainWords } from "../statements.js";
import { carriersIn } from "./carriers-in-text.js";
import { keyInPath, shownKeysOf } from "./shown.js";

const shownNamesOf = perPage((page) => new Set(shownKeysOf(page).map(({ key }) => key)));

const innerNamesOf = perPage(
  (page) => new Set(shownKeysOf(page).flatMap(({ entry }) => literalOf(entry)?.entries.map(({ key }) => key) ?? [])),
);

/** The paragraphs that speak of `_meta`, or stand under a heading that does. */
const blocksOnMeta = perPage(
  ({ outline }) =>
    new Set(
      outline.blocks.filter(({ text, section }) =>
        [text, ...titlesOf(section).slice(0, 2)].some((it) => it.includes("_meta")),
      ),
    ),
);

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
    ["A tool has a `_meta`. The sum is under `com.example/sum`.", "meta com.example/sum evidence=stated"],
    ["## `_meta` keys\n\n### `com.example/sum`", "meta com.example/sum evidence=stated"],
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

function evidenceOf(page: Page, { code, before, after, statement: { block } }: Mention): Evidence | undefined {
  const key = keyInPath(code) ?? "";
  const isPath = key !== "";
  const isBesideMeta = before.includes("_meta") || after.includes("_meta");
  const isShown = shownNamesOf(page).has(code);
  const isUnderMeta = hasVendorPrefix(code) && blocksOnMeta(page).has(block);
  if (!isPath && !isShown && !isUnderMeta && !(isBesideMeta && isMetaKeyShaped(code) && code !== "_meta"))
    return undefined;
  if (isDenied(before.slice(-20)) || ILLUSTRATES.areIn(before.slice(-20))) return undefined;
  // `_meta.cents` is loose talk where examples have `cents` inside the value of a key.
  if (isPath) return innerNamesOf(page).has(key) && !shownNamesOf(page).has(key) ? undefined : "stated";

  const neighbours = [...plainWords(before).slice(-1), ...plainWords(after).slice(0, 1)].join(" ");
  if (EXTENSION.areIn(neighbours) || /identifier/i.test(neighbours)) return undefined;
  if (isBesideMeta && KEY.areIn(neighbours) && (isShown || code.includes("/"))) return "stated";
  if (isBesideMeta && KEY.areIn(neighbours) && before.slice(-15).includes("`_meta`")) return "stated";
  if (isUnderMeta && (KEY.areIn(neighbours) || block.node.type === "heading")) return "stated";
  if (isBesideMeta && hasVendorPrefix(code)) return "used";
  return isShown ? "named" : undefined;
}
