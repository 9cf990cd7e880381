import type { Code } from "mdast";
import { isPlainMethod, kindByName } from "../../../core/methods.js";
import { spanAt } from "../../../model/place.js";
import type { MethodFact } from "../../facts.js";
import { type Block, blocksOf, linesOf } from "../../markdown/outline.js";
import { isSpecifying } from "../../prose/statements.js";
import { LONGEST_CLUE } from "../../prose/text.js";
import type { Recogniser } from "../../recogniser.js";
import { RESULT } from "../../words/messages.js";
import { endpointIn, routeBetween } from "./route.js";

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
      "method books/open evidence=used from=client",
    ],
  ],
  counterexamples: ["```mermaid\nsequenceDiagram\n  Server-->>Client: books/open\n```"],
};

function arrowsIn(block: Block<Code>, file: string): MethodFact[] {
  const names = new Map<string, string>();
  return linesOf(block).flatMap(({ text: written, line }): MethodFact[] => {
    const text = written.trim().slice(0, LONGEST_CLUE);
    const [, alias, fullName = ""] = PARTICIPANT.exec(text) ?? [];
    if (alias) names.set(alias, fullName);

    const [, sender = "", stroke, receiver = "", name = "", rest = ""] = MESSAGE.exec(text) ?? [];
    const isReply = RESULT.areIn(rest.slice(0, 12)) || (stroke === "--" && !kindByName(name));
    const [from, to] = [sender, receiver].map((party) => endpointIn(names.get(party) ?? party));
    const route = from && to && routeBetween(from, to);
    const span = spanAt({ file, line });
    return isPlainMethod(name) && !isReply
      ? [{ kind: "method", name, evidence: "used", ...route, span, authority: "example" }]
      : [];
  });
}
