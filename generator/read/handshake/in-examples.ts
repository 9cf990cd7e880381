import { groupBy } from "../../model/collections.js";
import type { JsonObject } from "../../model/json.js";
import { refTo } from "../../schema/refs.js";
import { at, type Definitions, membersOf } from "../draft.js";
import { type Advertisement, entriesOf } from "../examples/capabilities.js";
import { byKey, inferSchema } from "../examples/infer.js";
import { type Entry, isTypeLike, jsonOf, type Literal, literalOf } from "../examples/literal.js";
import type { Fact, Seen } from "../facts.js";
import { spanOf } from "../markdown/outline.js";
import type { Page } from "../page.js";
import { wordsOf } from "../prose/names.js";
import type { Recogniser } from "../recogniser.js";
import { settingFacts } from "./facts.js";
import { declaring } from "./samples.js";

export const settingsInExamples: Recogniser = {
  name: "settings-in-examples",
  yields: ["setting", "settings-example"],
  recognise: (page) => [...shownFields(page), ...page.advertisements.flatMap((it) => wholeExample(page, it))],
  examples: [
    [
      declaring("client", '{ "formats": ["csv"] }'),
      "setting formats client: string[]",
      'settings-example settings={"formats":["csv"]} side=client',
    ],
    [declaring("server", '{ "max": <integer>, ... }'), "setting max server: integer"],
    ['The server\'s settings look like this:\n\n```json\n{ "max": 1, ... }\n```', "setting max server: number"],
    [
      '## Negotiation\n\nA server lists it. Its value is:\n\n```json\n{ "max": 1, ... }\n```',
      "setting max server: number",
    ],
    ['Servers send `"com.example/ledger": { "max": 1, ... }` in their capabilities.', "setting max server: number"],
    [
      '```json\n{ "capabilities": { "experimental": { "com.example/ledger": { "max": 1, ... } } } }\n```\n\nServers send this.',
      "setting max server: number",
    ],
    [
      '```json\n{ "result": { "capabilities": { "com.example/ledger": { "max": 1, ... } } } }\n```',
      "setting max server: number",
    ],
    [
      '```json\n{ "params": { "extensions": { "com.example/ledger": { "max": 1, ... } } } }\n```',
      "setting max client: number",
    ],
    [
      '```js\nserverCapabilities.extensions["com.example/ledger"] = { max: 1, ... };\n```',
      "setting max server: number",
    ],
    [
      '```python\n# Client\ncaps["extensions"]["com.example/ledger"] = {"max": 1, ...}\n```',
      "setting max client: number",
    ],
    [
      'A client sends:\n\n```python\nconnect(url, extensions={"com.example/ledger": {"max": 1, ...}})\n```',
      "setting max client: number",
    ],
    ['Clients put `{ "com.example/ledger": { "max": 1, ... } }` in their capabilities.', "setting max client: number"],
    [
      'Clients list `com.example/ledger` with the settings `{ "max": 1, ... }` in their capabilities.',
      "setting max client: number",
    ],
    ['A server declares it under `capabilities.extensions` as `{ "max": 1, ... }`.', "setting max server: number"],
    ['## Extension identifier\n\n```json\n{ "com.example/ledger": { "max": 1, ... } }\n```', "setting max: number"],
    [
      'A host has it in its `clientCapabilities`.\n\n```json\n{ "extensions": { "com.example/ledger": { "max": 1, ... } } }\n```',
      "setting max client: number",
    ],
    ["## Client settings\n\n```yaml\nmax: <n>\n```", "setting max client: string"],
    [
      "```yaml\n# Server\nextensions:\n  com.example/ledger:\n    live: true\n```",
      "setting live server: boolean",
      'settings-example settings={"live":true} side=server',
    ],
    [
      `${declaring("server", '{ "books": [{ "id": "a" }], ... }')}\`\`\`ts\ninterface Book { id: string }\n\`\`\``,
      "setting books server: Book[]",
    ],
    [
      `${declaring("server", '{ "view": { "rows": 1, "tabs": 2 }, ... }')}\`\`\`ts\ninterface Grid { rows: number; tabs?: number }\n\`\`\``,
      "setting view server: Grid",
    ],
  ],
  counterexamples: [
    '```json\n{ "_meta": { "com.example/ledger": { "entry": 1 } } }\n```',
    `This is invalid:\n\n${declaring("client", '{ "max": 1 }')}`,
    'The sandbox settings are:\n\n```json\n{ "strict": true }\n```',
  ],
};

/** The fields that each side's examples show, and those of the examples whose side is unknown. */
function shownFields(page: Page): Fact[] {
  const filled = page.advertisements.filter((advertisement) => entriesOf(advertisement).length > 0);
  return [...groupBy(filled, ({ sides }) => sides?.join()).values()].flatMap((all) => {
    const [first] = all as [Advertisement];
    const fields = [...byKey(all.flatMap(entriesOf))].map(([name, values]) => ({
      name,
      schema: declaredType(name, values, page.types.definitions) ?? inferSchema(values),
    }));
    return settingFacts(fields, first.sides, seenIn(page, first));
  });
}

/** An example that is a whole JSON value, which a validator can be held to. */
function wholeExample(page: Page, advertisement: Advertisement): Fact[] {
  const settings = jsonOf(advertisement.entry);
  if (settings === undefined || typeof settings === "string") return [];
  const [side = null, other] = advertisement.sides ?? [];
  return [{ kind: "settings-example", side: other ? null : side, settings, ...seenIn(page, advertisement) }];
}

function seenIn({ outline }: Page, { entry, fence }: Advertisement): Seen {
  return { span: { ...spanOf(outline, fence.block), line: entry.line }, authority: "example" };
}

/** The one declared type that fits the objects that a field holds. Of several, the one that ends as its name does. */
function declaredType(name: string, values: Entry[], definitions: Definitions): JsonObject | undefined {
  const isList = values.every((value) => literalOf(value)?.kind === "array");
  const entries = isList ? values.flatMap((value) => literalOf(value)?.entries ?? []) : values;
  const objects = entries.flatMap((entry) => (isTypeLike(entry) ? [] : (literalOf(entry) ?? [])));
  if (entries.length === 0 || objects.filter(({ kind }) => kind === "object").length < entries.length) return undefined;

  const noun = wordsOf(name).at(-1);
  const fitting = [...definitions].filter(([, schema]) =>
    objects.every((object) => fits(object, membersOf(schema, definitions))),
  );
  const namedAlike = fitting.filter(([typeName]) => wordsOf(typeName).at(-1) === noun);
  // One key in common may be chance.
  const isTelling = objects.some((object) => byKey(object.entries).size > 1);
  const [only, another] = namedAlike.length === 0 && isTelling ? fitting : namedAlike;
  if (!only || another) return undefined;
  const reference = { $ref: refTo(only[0]) };
  return at(values[0]?.line ?? 1, isList ? { type: "array", items: reference } : reference);
}

function fits({ entries, elided }: Literal, members: ReturnType<typeof membersOf>): boolean {
  const keys = byKey(entries);
  const areKnown = members.filter(({ name }) => keys.has(name)).length === keys.size;
  return (
    members.length > 0 && areKnown && (elided || members.every(({ name, required }) => !required || keys.has(name)))
  );
}
