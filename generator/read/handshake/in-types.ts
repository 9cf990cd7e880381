import type { JsonObject } from "../../model/json.js";
import { walkSchema } from "../../schema/walk.js";
import { draftLine, membersOf, referredName } from "../draft.js";
import type { Seen } from "../facts.js";
import { type Block, spanOf } from "../markdown/outline.js";
import type { Page } from "../page.js";
import { EXTENSIONS_MAP, isByTheHandshake } from "../prose/declaring.js";
import { sidesInSentence } from "../prose/sides.js";
import { LONGEST_CLUE } from "../prose/text.js";
import type { Recogniser } from "../recogniser.js";
import { typeOfEntry } from "../typescript/types.js";
import { CAPABILITY } from "../words/settings.js";
import { DECLARED_BY } from "../words/sides.js";
import { sidesInName } from "./evidence.js";
import { type SettingFact, settingFacts } from "./facts.js";
import { speaksOfSettings } from "./schema-links.js";
import { describesSettings } from "./topic.js";

interface Candidate {
  name: string;
  schema: JsonObject;
  isNamedSo: boolean;
  facts: SettingFact[];
}

export const settingsInTypes: Recogniser = {
  name: "settings-in-types",
  yields: ["setting"],
  recognise(page) {
    const keyed = underOwnKey(page);
    return keyed.length > 0 ? keyed : inNamedTypes(page);
  },
  examples: [
    [
      '```ts\ninterface ServerCapabilities {\n  extensions?: { "com.example/ledger"?: { max: number } };\n}\n```',
      "setting max server required=true: number",
    ],
    [
      "```ts\ninterface LedgerClientSettings { view?: View }\ninterface View { rows: number }\n```",
      "setting view client: View",
    ],
    [
      "```ts\n/** The server's settings for com.example/ledger. */\ninterface Offer { max?: number }\n```",
      "setting max server: number",
    ],
    [
      "## Handshake\n\n```ts\n/** Sent by the server. */\ninterface Offer { max?: number }\n```",
      "setting max server: number",
    ],
    ["The client's settings object is:\n\n```ts\ninterface Wishes { max?: number }\n```", "setting max client: number"],
  ],
  counterexamples: [
    "```ts\ninterface SandboxSettings { strict: boolean }\n```",
    "```ts\ninterface HostCapabilities { links?: {} }\n```",
  ],
};

/** The type of the extension's key in a type of capabilities. */
function underOwnKey(page: Page): SettingFact[] {
  const { advertisements, types } = page;
  return advertisements.flatMap(({ entry, fence, sides }) => {
    const fields = membersOf(typeOfEntry(entry, fence, types), types.definitions);
    return settingFacts(fields, sides, seenFrom(entry.line, fence.block, page));
  });
}

function inNamedTypes(page: Page): SettingFact[] {
  const found = [...page.types.definitions].flatMap(([name, schema]) => candidateFrom(name, schema, page) ?? []);
  // A fence of settings also declares the types of their fields, and the bases that they share.
  const parts = new Set<string | undefined>();
  for (const { schema } of found) walkSchema(schema, (node) => parts.add(referredName(node)));
  const roots = found.filter(({ name }) => !parts.has(name));
  const named = roots.filter(({ isNamedSo }) => isNamedSo);
  return (named.length > 0 ? named : roots).flatMap(({ facts }) => facts);
}

function candidateFrom(name: string, schema: JsonObject, page: Page): Candidate | undefined {
  const { id, evidence, types } = page;
  const block = types.homes.get(name);
  const fields = membersOf(schema, types.definitions);
  const names = fields.map((field) => field.name);
  if (!block || fields.length === 0 || names.includes("extensions") || names.includes("method")) return undefined;
  const comment = String(schema.description ?? "")
    .slice(0, LONGEST_CLUE)
    .replace(/\s+/g, " ");
  const isCommentedSo =
    (EXTENSIONS_MAP.test(comment) ||
      (name.endsWith("Settings") && CAPABILITY.areIn(comment)) ||
      (comment.includes(id) && speaksOfSettings(comment))) &&
    !comment.includes("_meta");
  const isNamedSo = evidence.namesSettingsType(name, names);
  const isOfSide = !evidence.hasExamples && isByTheHandshake(block) && DECLARED_BY.open(comment);
  if (!isNamedSo && !isCommentedSo && !isOfSide && !describesSettings(evidence, block, names)) return undefined;
  const sides = sidesInName(name, id) ?? sidesInSentence(comment) ?? evidence.sidesOf(block, names);
  return {
    name,
    schema,
    isNamedSo,
    facts: settingFacts(fields, sides, seenFrom(draftLine(schema) ?? block.line, block, page)),
  };
}

function seenFrom(line: number, block: Block, { outline }: Page): Seen {
  return { span: { ...spanOf(outline, block), line }, authority: "typescript" };
}
