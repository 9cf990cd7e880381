import { PARTS, type Part } from "../../../model/declarations.js";
import { convertedBody } from "../../draft.js";
import { type Fence, outermost } from "../../examples/fences.js";
import { type Entry, entryAt, isMostlyValues, type Literal } from "../../examples/literal.js";
import { isDeclaration, spanOfEntry } from "../../examples/samples.js";
import type { Fact, MethodFact } from "../../facts.js";
import { partInLabel, topicOf } from "../../messages/topic.js";
import type { Page } from "../../page.js";
import { leadOf } from "../../prose/scope.js";
import { LONGEST_CLUE } from "../../prose/text.js";
import type { Recogniser } from "../../recogniser.js";
import { methodFacts } from "../messages.js";
import { standsAlone, typeOfEntry } from "../types.js";
import { block, inBlocks } from "./recogniser.js";

/** Messages that are written as types and have no name: `{ method: "x/open", params: { id: string } }`. */
export const unnamedMessages: Recogniser = {
  name: "unnamed-messages",
  yields: ["method", "addition"],
  recognise: (page) => page.fences.flatMap((fence) => outermost(fence).flatMap((it) => factsIn(it, fence, page))),
  examples: [
    [
      block(
        '{ method: "ledger/post", params: { cents: number, note: string /* Optional */ } }',
        "{ result: { id: string } }",
      ),
      "method ledger/post evidence=named params={ cents: number, note?: string }",
      "method ledger/post evidence=named result={ id: string }",
    ],
    [
      block('{ method: "tools/call", params: { name: string, budget?: number } }'),
      "addition tools/call part=params: { budget?: number }",
    ],
    [
      `## \`ledger/post\`\n\nParameters:\n\n${block("{ cents: number }", "// Result", "{ id: string }")}`,
      "method ledger/post evidence=named params={ cents: number }",
      "method ledger/post evidence=named result={ id: string }",
    ],
    [
      block("interface Entry { id: string }", '{ method: "ledger/post", params: Entry }'),
      "method ledger/post evidence=named params=Entry",
    ],
  ],
  counterexamples: [
    `## \`ledger/post\`\n\nAn entry:\n\n${block("{ cents: number }")}`,
    block('{ method: "ledger/post", params: { cents: 5, note: "rent" } }'),
    block('{ method: "tools/call", params: { name: string } }'),
    block('interface Post { method: "ledger/post"; params: { cents: number } }'),
  ],
};

function factsIn(literal: Literal, fence: Fence, page: Page): Fact[] {
  if (isDeclaration(literal)) return [];
  return partsShown(literal, fence).flatMap(([part, entry]) => {
    const name = isMostlyValues(entry)
      ? undefined
      : topicOf(page, fence.block, (entryAt(literal, "method") ?? entry).line);
    const draft = name === undefined ? undefined : typeOfEntry(entry, fence, page.types);
    if (name === undefined || !draft) return [];
    const span = spanOfEntry(page, fence, entry);
    const fact: MethodFact = {
      kind: "method",
      name,
      evidence: "named",
      [part]: convertedBody(draft),
      ...inBlocks(span),
    };
    return methodFacts(fact, page.types.declared);
  });
}

/** The `params` and `result` members of a message, else the whole object if its label says which of them it is. */
function partsShown(literal: Literal, { block }: Fence): [Part, Entry][] {
  const members = PARTS.flatMap((part): [Part, Entry][] => {
    const entry = entryAt(literal, part);
    return entry ? [[part, entry]] : [];
  });
  const { holder } = literal;
  const isMessage = members.length > 0 || ["jsonrpc", "method", "error"].some((key) => entryAt(literal, key));
  if (isMessage || !holder || !standsAlone(holder)) return members;
  const isFirst = holder === holder.parent.entries[0];
  const labels = [literal.comment, ...(isFirst ? [leadOf(block).at(-1) ?? block.section.title] : [])];
  const [part] = labels.flatMap((label) => partInLabel(label.slice(-LONGEST_CLUE)) ?? []);
  return part ? [[part, holder]] : [];
}
