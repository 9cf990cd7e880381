import { entryAt } from "../../examples/literal.js";
import type { MethodFact } from "../../facts.js";
import { leadOf } from "../../prose/scope.js";
import type { Recogniser } from "../../recogniser.js";
import { captionOf, type Sample, samplesOf } from "../samples.js";
import { kindIn } from "./kind.js";
import { routeInHeadings, routeInLabel } from "./route.js";

/** The longest line above a fence that is a label of it, such as "Request (client → server):". */
const LONGEST_LABEL = 60;

export const methodsInMessages: Recogniser = {
  name: "methods-in-messages",
  yields: ["method"],
  recognise: (page) =>
    samplesOf(page).flatMap((sample): MethodFact[] => {
      const { name, literal, fence, span } = sample;
      if (name === undefined) return [];
      const [lead = ""] = leadOf(fence.block).slice(-1);
      const route =
        routeInLabel(captionOf(literal)) ??
        routeInLabel(lead.length <= LONGEST_LABEL ? lead : "") ??
        routeInHeadings(fence.block.section);
      const messageKind = kindOf(sample);
      return [{ kind: "method", name, evidence: "shown", messageKind, ...route, span, authority: "example" }];
    }),
  examples: [
    [
      '```json\n{ "jsonrpc": "2.0", "id": 1, "method": "books/open" }\n{ "jsonrpc": "2.0", "method": "books.full" }\n```',
      "method books/open evidence=shown messageKind=request",
      "method books.full evidence=shown messageKind=notification",
    ],
    ['```jsonc\n// Server → Client\n{ "method": "books/ask" }\n```', "method books/ask evidence=shown from=server"],
    [
      '## Requests (View → Host)\n\n```json\n{ "method": "books/ask" }\n```',
      'method books/ask elsewhere={"from":"view","to":"host"} evidence=shown',
    ],
  ],
  counterexamples: [
    '```json\n{ "method": "POST", "payload": { "method": "llm/complete" } }\n```',
    '## Rationale\n\n```json\n{ "jsonrpc": "2.0", "method": "books/old" }\n```',
  ],
};

function kindOf({ literal }: Sample): MethodFact["messageKind"] {
  if (entryAt(literal, "id")) return "request";
  // Examples often leave out the `id` of a request, but then they leave out `jsonrpc` too.
  const isWhole = entryAt(literal, "jsonrpc") !== undefined && !literal.elided;
  return kindIn(captionOf(literal)) ?? (isWhole ? "notification" : undefined);
}
