import { spanAt } from "../../../model/place.js";
import { draftLine } from "../../draft.js";
import type { MetaFact } from "../../facts.js";
import { mergeFields } from "../../fields/merge.js";
import { blocksOf } from "../../markdown/outline.js";
import type { Page } from "../../page.js";
import { leadOf } from "../../prose/scope.js";
import { mentionsOf } from "../../prose/statements.js";
import type { Recogniser } from "../../recogniser.js";
import { sole } from "../../sole.js";
import { EVERY, KEY, PREFIX } from "../../words/messages.js";
import { checkedBody } from "../shapes/body.js";

const PREFIX_ALONE = /^([\w-]+(?:\.[\w-]+)+\/)\*?$/;
const KEYS = "\n\n| Key | Type |\n|-|-|\n| `sum` | number |";

/** A table or list of keys that leaves out the prefix which, as the text above it says, they all have. */
export const metaUnderPrefix: Recogniser = {
  name: "meta-under-prefix",
  yields: ["meta"],
  recognise(page) {
    const tables = page.groups.filter(({ block }) => {
      const says = (text: string): boolean => KEY.areIn(text) && PREFIX.areIn(text) && EVERY.areIn(text);
      return leadOf(block).some(says);
    });
    const prefix = tables.length > 0 && page.outline.lines.some((line) => line.includes("_meta")) && prefixIn(page);
    if (!prefix) return [];
    return tables.flatMap(({ fields, block, kind: authority }) =>
      mergeFields([fields.filter(({ name }) => !name.includes("/"))]).map(({ name, schema }): MetaFact => {
        const line = draftLine(schema) ?? block.line;
        const description = typeof schema.description === "string" ? schema.description : undefined;
        const span = spanAt({ file: page.outline.file, line });
        return {
          kind: "meta",
          key: prefix + name,
          on: [],
          description,
          body: checkedBody(page, schema),
          span,
          authority,
        };
      }),
    );
  },
  examples: [
    [`Each \`_meta\` key has the prefix \`com.example.books/\`.${KEYS}`, "meta com.example.books/sum: number"],
  ],
  counterexamples: [`Keys in \`_meta\` are under \`com.example/\`. The value has these members.${KEYS}`],
};

/** The prefix that has a block to itself, or else the one that the text names, as `com.example/` or `com.example/*`. */
function prefixIn(page: Page): string | undefined {
  const solePrefix = (texts: string[]): string | undefined => sole(texts.map((text) => PREFIX_ALONE.exec(text)?.[1]));
  const blocks = blocksOf(page.outline, "code").map(({ node }) => node.value.trim());
  return solePrefix(blocks) ?? solePrefix(mentionsOf(page).map(({ code }) => code));
}
