import { isMethodShaped } from "../../../core/methods.js";
import type { CandidateFact } from "../../facts.js";
import { type Block, spanOf } from "../../markdown/outline.js";
import { isAside } from "../../prose/scope.js";
import type { Recogniser } from "../../recogniser.js";
import { methodsInTitle } from "../topic.js";

const METHOD_MEMBER = /\bmethod["']?: *["']([^"'\s]{1,200})["']/g;

/** A section may have been taken for an aside by mistake. The resolver lists those of its methods that would be the extension's. */
export const methodsInAsides: Recogniser = {
  name: "methods-in-asides",
  yields: ["candidate"],
  recognise: ({ outline }) =>
    outline.blocks.flatMap((block) => {
      const names = isAside(block) ? methodsIn(block) : [];
      return names.map((about): CandidateFact => {
        const reason = `${about} stands only in a part that is read as an aside, such as a rationale or future work.`;
        return {
          kind: "candidate",
          reason,
          about,
          isMethodInAside: true,
          span: spanOf(outline, block),
          authority: "list",
        };
      });
    }),
  examples: [
    [
      "## Future work\n\n### `ledger/sum`",
      "candidate ledger/sum stands only in a part that is read as an aside, such as a rationale or future work. about=ledger/sum isMethodInAside=true",
    ],
  ],
  counterexamples: ["## `ledger/sum`", "## Rationale\n\nWe thought of `ledger/sum`."],
};

function methodsIn({ node, section }: Block): string[] {
  if (node.type === "heading") return methodsInTitle(section.title);
  if (node.type !== "code") return [];
  return [...node.value.matchAll(METHOD_MEMBER)].map(([, name = ""]) => name).filter(isMethodShaped);
}
