import { type Fence, outermost } from "../../examples/fences.js";
import { entryAt, isMostlyValues, type Literal, literalOf } from "../../examples/literal.js";
import type { Fact } from "../../facts.js";
import { topicOf } from "../../messages/topic.js";
import type { Page } from "../../page.js";
import type { Recogniser } from "../../recogniser.js";
import { convertedBody } from "../body.js";
import { methodFacts } from "../messages.js";
import { typeOfEntry } from "../types.js";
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
  ],
  counterexamples: [
    block('{ method: "ledger/post", params: { cents: 5, note: "rent" } }'),
    block('{ method: "tools/call", params: { name: string } }'),
    block('interface Post { method: "ledger/post"; params: { cents: number } }'),
  ],
};

function factsIn(literal: Literal, fence: Fence, page: Page): Fact[] {
  const isDeclared = literal.holder?.parts.slice(-8).some((part) => part === "interface" || part === "type");
  const method = entryAt(literal, "method");
  const part = method ? "params" : "result";
  const entry = entryAt(literal, part);
  if (isDeclared || !entry || isMostlyValues(entry)) return [];
  const name = topicOf(page, fence.block, (method ?? entry).line);
  const draft = name === undefined ? undefined : typeOfEntry(entry, fence, page.types);
  if (name === undefined || !draft) return [];
  const { start = 0, end = 0 } = literalOf(entry) ?? {};
  const lines = fence.block.node.value.slice(start, end).split("\n").length;
  const span = { file: page.outline.file, line: entry.line, end: entry.line + lines - 1 };
  return methodFacts(
    { kind: "method", name, evidence: "named", [part]: convertedBody(draft), ...inBlocks(span) },
    page.types.declared,
  );
}
