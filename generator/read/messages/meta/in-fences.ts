import { at } from "../../draft.js";
import type { Entry } from "../../examples/literal.js";
import { spanOfEntry } from "../../examples/samples.js";
import type { Body, MetaFact } from "../../facts.js";
import type { Page } from "../../page.js";
import type { Recogniser } from "../../recogniser.js";
import { checkedBody, isTypeLikeName, reference } from "../shapes/body.js";
import { shownKeysOf } from "./shown.js";

/** The members of a `_meta` object in an example or a type. */
export const metaInFences: Recogniser = {
  name: "meta-in-fences",
  yields: ["meta"],
  recognise: (page) =>
    shownKeysOf(page).map(({ key, entry, fence, placing }): MetaFact => {
      const span = spanOfEntry(page, fence, entry);
      const body = typeOf(page, entry);
      if (body || entry.optional) return { kind: "meta", key, ...placing, body, span, authority: "typescript" };
      return { kind: "meta", key, evidence: "shown", ...placing, span, authority: "example" };
    }),
  examples: [
    [
      '```json\n{ "method": "tools/call", "params": { "_meta": { "com.example/sum": 1 } } }\n```',
      "meta com.example/sum evidence=shown on=params:tools/call",
    ],
    ['```json\n{ "name": "add", "inputSchema": {}, "_meta": { "sum": {} } }\n```', "meta sum evidence=shown on=tool"],
    ['```json\n{ "contents": [{ "_meta": { "sum": {} } }] }\n```', "meta sum evidence=shown on=resource"],
    ['```json\n{ "result": { "_meta": { "sum": {} } } }\n```', "meta sum evidence=shown isVague=true on=result:*"],
    [
      "```ts\ninterface Tool { _meta?: { sum?: Sum; note: string } }\n```",
      "meta sum on=tool: Sum",
      "meta note on=tool: string",
    ],
    ['Put this in `_meta`:\n\n```json\n{ "com.example/sum": 1 }\n```', "meta com.example/sum evidence=shown"],
  ],
  counterexamples: [
    "```ts\ninterface Entry { _meta?: { [key: string]: unknown } }\n```",
    '```json\n{ "_meta": { "<key>": 1 } }\n```',
  ],
};

/** The type of a member, if one word gives it. */
function typeOf(page: Page, { parts, line }: Entry): Body | undefined {
  const [word] = parts;
  if (parts.length !== 1 || typeof word !== "string") return undefined;
  if (isTypeLikeName(word) && !/^(?:True|False|None)$/.test(word)) return reference(page, word, line);
  const schema = /^(?:string|number|boolean)$/.test(word) ? { type: word } : undefined;
  return schema && checkedBody(page, at(line, schema));
}
