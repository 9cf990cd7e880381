import type { Code } from "mdast";
import { kindByName } from "../../../core/methods.js";
import type { MethodFact } from "../../facts.js";
import { type Block, blocksOf } from "../../markdown/outline.js";
import { LONGEST_CLUE } from "../../prose/scope.js";
import type { Recogniser } from "../../recogniser.js";
import { RESULT } from "../../words/messages.js";
import { isSpecifying } from "../statements.js";
import { isPlainMethod } from "../topic.js";
import { partyIn, routeBetween } from "./route.js";

const PARTICIPANT = /^(?:participant|actor) (\w+) as (.+)$/;
const MESSAGE = /^(\w+) ?(--?)(?:>>|>|\))[+-]? ?(\w+) ?: ?(?:\d+\. )?([\w$./-]+)(.*)$/;

/** Who sends a method, by the arrows of a Mermaid sequence diagram. */
export const methodsInDiagrams: Recogniser = {
  name: "methods-in-diagrams",
  yields: ["method"],
  recognise: ({ outline }) =>
    blocksOf(outline, "code")
      .filter((block) => block.node.lang === "mermaid" && isSpecifying(block))
      .flatMap((block) => arrowsIn(block, outline.file)),
  examples: [
    [
      "```mermaid\nsequenceDiagram\n  participant C as MCP Client\n  C->>Server: books/open (id)\n  Server-->>C: books/open result\n```",
      "method books/open evidence=named from=client",
    ],
  ],
  counterexamples: ["```mermaid\nsequenceDiagram\n  Server-->>Client: books/open\n```"],
};

function arrowsIn({ node, line: start }: Block<Code>, file: string): MethodFact[] {
  const names = new Map<string, string>();
  return node.value.split("\n").flatMap((written, index): MethodFact[] => {
    const text = written.trim().slice(0, LONGEST_CLUE);
    const [, alias, fullName = ""] = PARTICIPANT.exec(text) ?? [];
    if (alias) names.set(alias, fullName);

    const [, sender = "", stroke, receiver = "", name = "", rest = ""] = MESSAGE.exec(text) ?? [];
    const isReply = RESULT.areIn(rest.slice(0, 12)) || (stroke === "--" && !kindByName(name));
    const [from, to] = [sender, receiver].map((party) => partyIn(names.get(party) ?? party));
    const route = from && to && routeBetween(from, to);
    const span = { file, line: start + 1 + index, end: start + 1 + index };
    return isPlainMethod(name) && !isReply
      ? [{ kind: "method", name, evidence: "named", ...route, span, authority: "example" }]
      : [];
  });
}
