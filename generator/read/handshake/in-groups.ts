import { hasVendorPrefix } from "../../core/meta.js";
import { propertiesOf } from "../../schema/fields.js";
import { isCoreCapability } from "../examples/capabilities.js";
import type { Field } from "../fields/field.js";
import type { FieldGroup } from "../fields/groups.js";
import { columnTitlesOf } from "../markdown/outline.js";
import type { Page } from "../page.js";
import { isByTheHandshake } from "../prose/declaring.js";
import { opensSection } from "../prose/scope.js";
import { partiesIn } from "../prose/sides.js";
import type { Recogniser } from "../recogniser.js";
import { SETTINGS } from "../words/settings.js";
import type { Evidence } from "./evidence.js";
import { type SettingFact, settingFacts } from "./facts.js";
import { declaring } from "./samples.js";
import { deniesSettings, describesSettings } from "./topic.js";
import { type Turn, turnsByBlock } from "./turns/turns.js";

const TABLE = "| Field | Type |\n|-|-|\n| `max` | integer |";

export const settingsInGroups: Recogniser = {
  name: "settings-in-tables-and-lists",
  yields: ["setting"],
  recognise(page) {
    const turns = turnsByBlock(page.turns);
    return page.groups.flatMap((group) => settingsIn(group, turns.get(group.block), page));
  },
  examples: [
    [
      `A server lists it in \`capabilities.extensions\`.\n\nThe server's object has:\n\n${TABLE}`,
      "setting max server: integer",
    ],
    [`## Client settings\n\n${TABLE}`, "setting max client: integer"],
    [`## Server capabilities\n\n${TABLE}`, "setting max server: integer"],
    [
      `## Client settings\n\nThe server reads these, and returns an error if one is amiss:\n\n${TABLE}`,
      "setting max client: integer",
    ],
    [`The server's settings are:\n\nA client ignores the others.\n\n${TABLE}`, "setting max server: integer"],
    [
      `${declaring("server", '{ "max": 1 }')}- \`max\` (integer, required): The most.`,
      "setting max server required=true: integer",
    ],
    [`## Negotiation\n\n### Server\n\n${TABLE}`, "setting max server: integer"],
    [`## Negotiation\n\nA server declares the extension with these fields:\n\n${TABLE}`, "setting max server: integer"],
    [`## Negotiation\n\n**Client capabilities:**\n\n${TABLE}`, "setting max client: integer"],
    ["## Server settings\n\n- max (integer): required — the most.", "setting max server required=true: integer"],
    ["## Negotiation\n\n| Setting | Type |\n|-|-|\n| `max` | integer |", "setting max: integer"],
    [
      "## Declaration\n\nServers list `com.example/ledger`, with this value.\n\n- `max` (integer): The most.",
      "setting max server: integer",
    ],
  ],
  counterexamples: [
    `## Entries\n\n${TABLE}`,
    `${declaring("server", '{ "max": 1 }')}Each book has:\n\n${TABLE}`,
    `## Negotiation\n\nA request's \`_meta\` has:\n\n${TABLE}`,
    `## Settings\n\nThere are no settings. Future versions may add:\n\n${TABLE}`,
    `${declaring("server", '{ "limits": {} }')}The \`limits\` setting has:\n\n${TABLE}`,
    `${declaring("server", '{ "live": true }')}## Server configuration\n\n${TABLE}`,
    "## Client settings\n\n| Key | Type |\n|-|-|\n| `com.example/sum` | integer |",
    "## Server capabilities\n\n- `tools` (object, required): Books are opened by a tool.",
  ],
};

/** `turn` is the one that leads into the group. */
function settingsIn({ kind, block, end, fields }: FieldGroup, turn: Turn | undefined, page: Page): SettingFact[] {
  const { evidence, outline } = page;
  const names = fields.map(({ name }) => name);
  // The options of a server or a client hold the capabilities, and are not held by them.
  if (fields.some(isOfCoreCapabilities) && !evidence.shows("capabilities")) return [];
  // A name with a vendor's prefix is a key of `_meta` or of the capabilities.
  if (names.some(hasVendorPrefix) && !evidence.shows(...names)) return [];
  const isHeaded = columnTitlesOf(block).some((title) => SETTINGS.open(title)) && evidence.isInNegotiation(block);
  const isNear = opensSection(block) ? isByTheHandshake(block) : evidence.isInNegotiation(block);
  const isDivided = isNear && areOfBothSides(fields);
  const isDeclared = turn !== undefined && isOfUnshownSide(turn, evidence);
  if (!isHeaded && !isDivided && !isDeclared && !describesSettings(evidence, block, names)) return [];
  const isMixed = fields.some(({ sides }) => sides?.length === 1) && fields.some(({ sides }) => !sides);
  const sides = evidence.sidesOf(block, names, isMixed) ?? turn?.sides;
  const isShared = sides?.length === 2 && evidence.sidesShowing(names).length === 2;
  const placed = isShared ? fields.map((field) => withShownSide(field, evidence)) : fields;
  return settingFacts(placed, sides, { span: { file: outline.file, line: block.line, end }, authority: kind });
}

/** Whether a turn is about the entry of a known side, of which no example shows a field. */
function isOfUnshownSide({ first, sides, isOfEntry }: Turn, evidence: Evidence): boolean {
  const isOnTopic = (isOfEntry || isByTheHandshake(first.block)) && !deniesSettings(first.text);
  return isOnTopic && sides !== undefined && !evidence.showsFieldsOfAny(sides);
}

function isOfCoreCapabilities({ name, schema }: Field): boolean {
  return name === "capabilities" && Object.keys(propertiesOf(schema)).some(isCoreCapability);
}

/** Every field is given to a side, and each side has some. */
function areOfBothSides(fields: Field[]): boolean {
  return fields.every(({ sides }) => sides) && new Set(fields.flatMap(({ sides = [] }) => sides)).size > 1;
}

/** In one table for both sides, a field that only one side's examples show is that side's, unless its row names both. */
function withShownSide(field: Field, evidence: Evidence): Field {
  const showing = evidence.sidesShowing([field.name]);
  const named = new Set(partiesIn(String(field.schema.description ?? "")).map(({ side }) => side));
  return showing.length === 1 && named.size < 2 ? { ...field, sides: field.sides ?? showing } : field;
}
