import { CORE_MESSAGES } from "../../../core/fields.js";
import { CORE_META_KEYS } from "../../../core/meta.js";
import { type Carrier, PARTS } from "../../../model/declarations.js";
import { spanAt } from "../../../model/place.js";
import type { Body, MetaFact } from "../../facts.js";
import { ancestryOf, type Declared, type DeclaredType, fieldsIn, referredBy } from "../declared.js";
import { descriptionOf, messagesIn } from "../messages.js";
import { block, type Origin, type TypeRecogniser, typeRecogniser } from "./recogniser.js";

const ITEMS: [name: RegExp, carrier: Carrier][] = [
  [/Tool(?:Definition)?$/, "tool"],
  [/Resource(?:Contents?|Template)?$/, "resource"],
  [/Prompt$/, "prompt"],
  [/Content(?:Block)?$/, "content"],
];

export const metaMembers: TypeRecogniser = typeRecogniser({
  name: "meta-members",
  yields: ["meta"],
  find(declared, origin) {
    const messages = messagesIn(declared);
    const inMessages = messages.flatMap((message) =>
      PARTS.flatMap((part) => keysIn(message[part], [`${part}:${message.method}`], declared, origin)),
    );
    const parts = new Set(messages.flatMap((message) => PARTS.map((part) => referredBy(message[part]))));
    const others = [...declared.types.values()].filter(({ name }) => !parts.has(name));
    return [
      ...inMessages,
      ...others.flatMap((type) => keysIn(type.body, carriersOf(type, declared), declared, origin)),
    ];
  },
  examples: [
    [block("interface Tool { name: string; _meta?: { price?: number } }"), "meta price on=tool: number"],
    [
      block(
        'const KEY = "com.example/owner";',
        "interface Marks { [KEY]?: string }",
        "interface Book extends Resource { _meta: Marks }",
      ),
      "meta com.example/owner on=resource: string",
    ],
    [
      block('interface PostRequest { method: "ledger/post"; params: { _meta?: { "com.example/trace": string } } }'),
      "meta com.example/trace on=params:ledger/post: string",
    ],
    [
      block('interface CallToolResult { _meta?: { "com.example/cost": number } }'),
      "meta com.example/cost on=result:tools/call: number",
    ],
    [block('interface Entry { _meta?: { "com.example/cost": number } }'), "meta com.example/cost: number"],
  ],
  counterexamples: [
    block("interface Tool { name: string; _meta?: { progressToken?: string; [key: string]: unknown } }"),
    block("interface Entry { _meta?: { note?: string } }"),
  ],
});

/** Where the carrier is unknown, a key without a prefix is only a field of its type. */
function keysIn(holder: Body | undefined, on: Carrier[], declared: Declared, { seen }: Origin): MetaFact[] {
  const meta = holder && fieldsIn(holder, declared).get("_meta");
  return [...(meta ? fieldsIn(meta, declared) : [])]
    .filter(([key]) => !CORE_META_KEYS.has(key) && !key.startsWith("[") && (on.length > 0 || key.includes("/")))
    .map(([key, body]) => ({ kind: "meta", key, on, body, description: descriptionOf(body), ...seen(spanAt(body)) }));
}

/** By the type's name, else by the names of those that it extends. */
function carriersOf(type: DeclaredType, declared: Declared): Carrier[] {
  const bases = ancestryOf(type.body, declared).flatMap((part) => referredBy(part)?.replace(/^mcp\./, "") ?? []);
  for (const name of [type.name, ...bases]) {
    const message = CORE_MESSAGES.find((candidate) => candidate.name === name);
    const carrier = message ? (`${message.part}:${message.method}` as const) : carrierNamed(name);
    if (carrier) return [carrier];
  }
  return [];
}

export function carrierNamed(name: string): Carrier | undefined {
  return ITEMS.find(([ending]) => ending.test(name))?.[1];
}
