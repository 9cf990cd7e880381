import { candidate } from "../../facts.js";
import { columnTitlesOf, isBlock } from "../../markdown/outline.js";
import { namesVendor, shareOfName } from "../../prose/names.js";
import { isDenied, type Mention, mentionsOf } from "../../prose/statements.js";
import { withoutCode } from "../../prose/text.js";
import type { Recogniser } from "../../recogniser.js";
import { isKindOfMessage } from "../methods/kind.js";

/** `a.b.c`, `a:b/c` or `@a/b`. */
const JOINED = /^[a-z][\w-]*(?:\.[\w-]+)+$|^(?:@|\w+:)[\w./-]+$/;
const reasonFor = (name: string): string =>
  `${name} is called a method, but a name of this form is not read from text.`;

/**
 * A name such as `ledger.open` may as well be a tool or a library's function, so it is only listed, and only if it has a
 * word of the identifier.
 */
export const oddMethods: Recogniser = {
  name: "odd-methods",
  yields: ["candidate"],
  recognise: (page) =>
    mentionsOf(page).flatMap((mention) => {
      const { code, before, statement } = mention;
      if (!JOINED.test(code) || !isCalledMethod(mention) || isDenied(before)) return [];
      const isOwn = namesVendor(code, page.id) || shareOfName(page.id, code) === 1;
      return isOwn ? candidate(statement.span, reasonFor(code), code) : [];
    }),
  examples: [
    ["Clients call the `ledger.open` method.", `candidate ${reasonFor("ledger.open")} about=ledger.open`],
    ["It adds the methods `books/sum` and `ledger.open`.", `candidate ${reasonFor("ledger.open")} about=ledger.open`],
    ["## Methods\n\n### `ledger.open`", `candidate ${reasonFor("ledger.open")} about=ledger.open`],
    [
      "| Method | Use |\n|-|-|\n| `@example/sum` | Adds. |",
      `candidate ${reasonFor("@example/sum")} about=@example/sum`,
    ],
  ],
  counterexamples: ["Use the `client.connect` method.", "Clients call the `ledger.open` tool."],
};

/** By the word after it or before its list, or by the title above it. */
function isCalledMethod({ before, after, statement: { block } }: Mention): boolean {
  const [, wordAfter = ""] = /^ (\w+)/.exec(after) ?? [];
  const [, wordBefore = ""] = /(\w+)[,:]? (?:`,? (?:and )?)*$/.exec(withoutCode(before)) ?? [];
  const titleAbove = isBlock(block, "heading") ? block.section.parent?.title : columnTitlesOf(block)[0];
  const nouns = before === "" ? [titleAbove ?? "", wordAfter] : [wordBefore, wordAfter];
  // "Call" before a name is the verb, which is said of tools too.
  return nouns.some((noun) => isKindOfMessage(noun) && noun !== "call");
}
