import { versionOf } from "../../model/identifier.js";
import { spanAt } from "../../model/place.js";
import { identifiersIn } from "../identifier/shape.js";
import { type Block, isBlock, rowsOf } from "../markdown/outline.js";
import type { Sentence } from "../markdown/sentences.js";
import { isAside, isHypothetical } from "../prose/scope.js";
import { LONGEST_CLUE } from "../prose/text.js";
import type { Recogniser } from "../recogniser.js";
import { NOT_ALWAYS, REQUIRES } from "../words/declaring.js";
import { EXTENSION, THIS_DOCUMENT } from "../words/identifier.js";

export const requires: Recogniser = {
  name: "requires",
  yields: ["requires"],
  recognise: ({ id, outline }) =>
    outline.blocks
      .filter((block) => !isAside(block))
      .flatMap(statementsIn)
      .flatMap(({ text, line }) => {
        const ids = requiredIn(text.slice(0, LONGEST_CLUE), id);
        const span = spanAt({ file: outline.file, line });
        return ids.length > 0 ? [{ kind: "requires", ids, span, authority: "list" } as const] : [];
      }),
  examples: [
    ["This extension requires the Queue extension (`org.sample/queue`).", "requires org.sample/queue"],
    ["- **Depends on**: `org.sample/queue`, `org.sample/clock`", "requires org.sample/queue,org.sample/clock"],
    ["| Field | Value |\n|-|-|\n| Requires | `org.sample/queue` |", "requires org.sample/queue"],
    ["A server that declares it MUST also declare `org.sample/queue`.", "requires org.sample/queue"],
  ],
  counterexamples: [
    "This extension does not depend on, nor requires, `org.sample/queue`.",
    "Paging requires `org.sample/queue`.",
    "This extension requires the `_meta` key `com.example/entry`.",
    "This extension builds on ideas from `org.sample/queue`.",
  ],
};

function statementsIn(block: Block): Sentence[] {
  if (!isBlock(block, "table")) return block.sentences;
  return rowsOf(block.node).map(({ cells, line }) => ({ text: cells.slice(0, 2).join(": "), line }));
}

function requiredIn(text: string, id: string): string[] {
  const verb = text.includes("/") ? REQUIRES.find(text) : undefined;
  if (!verb || NOT_ALWAYS.areIn(text) || isHypothetical(text) || text.includes("_meta")) return [];
  const subject = text.slice(0, verb.start);
  const isOfWhole =
    subject === "" || EXTENSION.close(subject) || THIS_DOCUMENT.close(subject) || verb.entry.startsWith("must");
  const [object = ""] = isOfWhole ? text.slice(verb.end).split(";") : [];
  const others = identifiersIn(object).map((found) => found.id);
  return others.filter((other) => versionOf(other).family !== versionOf(id).family);
}
