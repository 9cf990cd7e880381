import { SENDER_BY_META_KEY } from "../../../core/meta.js";
import { entryAt, literalOf } from "../../examples/literal.js";
import { captionOf, type Sample, samplesOf } from "../../examples/samples.js";
import type { MethodFact } from "../../facts.js";
import { leadOf } from "../../prose/scope.js";
import type { Recogniser } from "../../recogniser.js";
import { sole } from "../../sole.js";
import { methodOf } from "../topic.js";
import { kindIn } from "./kind.js";
import { type Route, routeInHeadings, routeInLabel } from "./route.js";
import { routeInLead } from "./senders.js";

/** The longest line above a fence that is a label of it, such as "Request (client → server):". */
const LONGEST_LABEL = 60;

export const methodsInMessages: Recogniser = {
  name: "methods-in-messages",
  yields: ["method"],
  recognise: (page) =>
    samplesOf(page).flatMap((sample): MethodFact[] => {
      const name = methodOf(page, sample);
      if (name === undefined) return [];
      const seen = { span: sample.span, authority: "example" } as const;
      if (sample.part === "params") {
        return [{ kind: "method", name, evidence: "shown", messageKind: kindOf(sample), ...routeOf(sample), ...seen }];
      }
      const route = routeInLead(leadTo(sample), true);
      return route ? [{ kind: "method", name, evidence: "named", ...route, ...seen }] : [];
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
      'method books/ask elsewhere={"from":"view","to":"host"} evidence=shown isInherited=true',
    ],
    [
      'The client requests a book:\n\n```json\n{ "method": "books/open" }\n```',
      "method books/open evidence=shown from=client isOneEnded=true",
    ],
    [
      '## `books/open`\n\nThe server returns:\n\n```json\n{ "result": {} }\n```',
      "method books/open evidence=named from=client isOneEnded=true",
    ],
    [
      '```json\n{ "method": "books/open", "params": { "_meta": { "io.modelcontextprotocol/clientInfo": {} } } }\n```',
      "method books/open evidence=shown from=client",
    ],
    [
      '```json\n[{ "jsonrpc": "2.0", "id": 1, "method": "books/open" }]\n```',
      "method books/open evidence=shown messageKind=request",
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

function routeOf(sample: Sample): Route | undefined {
  const { literal, payload, fence } = sample;
  const lead = leadTo(sample);
  const meta = literalOf(entryAt(literalOf(payload), "_meta"));
  const from = sole(meta?.entries.map(({ key = "" }) => SENDER_BY_META_KEY.get(key)) ?? []);
  return (
    routeInLabel(captionOf(literal)) ??
    routeInLabel(lead.length <= LONGEST_LABEL ? lead : "") ??
    routeInHeadings(fence.block.section) ??
    (from ? { from } : routeInLead(lead, false))
  );
}

/** The sentence before a fence speaks of the message that opens it. */
function leadTo({ literal, fence: { block, literals } }: Sample): string {
  return literals.slice(0, 2).includes(literal) ? (leadOf(block).at(-1) ?? "") : "";
}
