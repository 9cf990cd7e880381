import { CORE_ERRORS, isInErrorRange } from "../../../core/errors.js";
import { groupBy } from "../../../model/collections.js";
import type { Fact } from "../../facts.js";
import { integerIn } from "../../messages/errors/codes.js";
import { keyNamedBy } from "../../messages/meta/shown.js";
import { leadOf } from "../../prose/scope.js";
import { codeSpans } from "../../prose/text.js";
import type { Recogniser } from "../../recogniser.js";
import { sole } from "../../sole.js";
import { type DeclaredType, fieldsIn, referenceTo } from "../declared.js";
import { unclaimedTypes } from "../messages.js";
import { block, inBlocks } from "./recogniser.js";

const SUM = block("interface Sum { cents: number }");

/** The one type in a block that a sentence introduces as the value of a `_meta` key, or as the `data` of an error. */
export const introducedTypes: Recogniser = {
  name: "introduced-types",
  yields: ["meta", "error"],
  recognise({ types: { declared, homes } }) {
    const byBlock = groupBy(unclaimedTypes(declared), ({ name }) => homes.get(name));
    return [...byBlock].flatMap(([home, [type, another]]) => {
      const lead = home ? leadOf(home) : [];
      if (!type || another || !lead.at(-1)?.endsWith(":")) return [];
      const fields = new Set(fieldsIn(type.body, declared).keys());
      return [...asMetaValue(type, fields, lead), ...asErrorData(type, fields, lead)];
    });
  },
  examples: [
    [`A tool has \`com.example/sum\` in its \`_meta\`:\n\n${SUM}`, "meta com.example/sum evidence=named: Sum"],
    [`It fails with \`-32010\`. Its \`data\` is:\n\n${SUM}`, "error -32010 data=Sum"],
  ],
  counterexamples: [
    `A tool has \`_meta.sum\`:\n\n${block("interface Marks { sum: number }")}`,
    `A tool has \`_meta.sum\`:\n\n${block("interface Priced { _meta: object }")}`,
    `The type of \`_meta.price.sum\` is:\n\n${SUM}`,
    `It fails with \`-32602\`. Its \`data\` is:\n\n${SUM}`,
    `It fails with \`-32010\`, with \`data\`:\n\n${block("interface Failure { code: number; data: object }")}`,
  ],
};

/** A type with the key or `_meta` among its fields is what holds the value. */
function asMetaValue(type: DeclaredType, fields: Set<string>, lead: string[]): Fact[] {
  const sentence = lead.at(-1) ?? "";
  const key = sole(codeSpans(sentence).map((code) => keyNamedBy(code, sentence)));
  if (key === undefined || fields.has(key) || fields.has("_meta")) return [];
  return [{ kind: "meta", key, evidence: "named", on: [], body: referenceTo(type), ...inBlocks(type.spans[0]) }];
}

/** A core code has many causes, so no one shape holds for it. */
function asErrorData(type: DeclaredType, fields: Set<string>, lead: string[]): Fact[] {
  const isData = codeSpans(lead.at(-1) ?? "").some((code) => code === "data" || code === "error.data");
  const numbers = lead.join(" ").match(/[−-]\d+/g) ?? [];
  const code = sole(numbers.flatMap((text) => integerIn(text) ?? []).filter(isInErrorRange));
  if (!isData || code === undefined || CORE_ERRORS.has(code) || fields.has("data")) return [];
  return [{ kind: "error", code, data: referenceTo(type), ...inBlocks(type.spans[0]) }];
}
