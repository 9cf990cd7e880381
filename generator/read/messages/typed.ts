import type { Part } from "../../model/declarations.js";
import type { JsonObject } from "../../model/json.js";
import { spanAt } from "../../model/place.js";
import { refTo } from "../../schema/refs.js";
import { at, draftLine, membersOf } from "../draft.js";
import { type Fence, outermost } from "../examples/fences.js";
import { entryAt, isMostlyValues } from "../examples/literal.js";
import type { MethodFact } from "../facts.js";
import type { Page } from "../page.js";
import type { Recogniser } from "../recogniser.js";
import { type Types, typeOfEntry } from "../typescript/types.js";
import { bodyOf } from "./shapes/body.js";
import { topicOf } from "./topic.js";

interface Offer {
  method: string;
  part: Part;
  draft: JsonObject;
}

export const typedMessages: Recogniser = {
  name: "typed-messages",
  yields: ["method"],
  recognise: (page) =>
    [
      ...namedMessages(page.types),
      ...typesUnderHeadings(page),
      ...page.fences.flatMap((fence) => unnamedMessages(fence, page)),
    ].flatMap(({ method, part, draft }): MethodFact[] => {
      const body = bodyOf(page, draft);
      return body
        ? [
            {
              kind: "method",
              name: method,
              evidence: "named",
              [part]: body,
              span: spanAt(body),
              authority: "typescript",
            },
          ]
        : [];
    }),
  examples: [
    [
      '```ts\ninterface Open { method: "books/open"; params: { id: string } }\n```',
      "method books/open evidence=named params={ id: string }",
    ],
  ],
  counterexamples: ["```ts\ninterface Entry { id: string }\n```"],
};

/** `interface OpenRequest { method: "x/open"; params: … }`, and the `OpenResult` that goes with it. */
function namedMessages(types: Types): Offer[] {
  return [...types.definitions].flatMap(([name, schema]) => {
    const members = new Map(membersOf(schema, types.definitions).map((member) => [member.name, member.schema]));
    const method = members.get("method")?.const;
    if (typeof method !== "string") return [];
    const result = name.endsWith("Request") ? reference(name.replace(/Request$/, "Result"), types) : undefined;
    return [...typedOffer(method, "params", members.get("params")), ...typedOffer(method, "result", result)];
  });
}

/** A type named `…Params` or `…Result` under a method's heading. */
function typesUnderHeadings(page: Page): Offer[] {
  const { types } = page;
  return [...types.homes].flatMap(([name, block]) => {
    const topic = /(?:Params|Result)$/.test(name) ? topicOf(page, block) : undefined;
    return typedOffer(topic, name.endsWith("Params") ? "params" : "result", reference(name, types));
  });
}

/** Messages that are written as types and have no name: `{ method: "x/open", params: { id: string } }`. */
function unnamedMessages(fence: Fence, page: Page): Offer[] {
  const { types } = page;
  return outermost(fence).flatMap((literal) => {
    if (literal.holder?.parts.slice(-8).some((part) => part === "interface" || part === "type")) return [];
    const method = entryAt(literal, "method");
    const part = method ? "params" : "result";
    const entry = entryAt(literal, part);
    if (!entry || isMostlyValues(entry)) return [];
    return typedOffer(topicOf(page, fence.block, (method ?? entry).line), part, typeOfEntry(entry, fence, types));
  });
}

function typedOffer(method: string | undefined, part: Part, draft: JsonObject | undefined): Offer[] {
  return method !== undefined && draft ? [{ method, part, draft }] : [];
}

function reference(name: string, { definitions }: Types): JsonObject | undefined {
  const line = draftLine(definitions.get(name));
  return line === undefined ? undefined : at(line, { $ref: refTo(name) });
}
