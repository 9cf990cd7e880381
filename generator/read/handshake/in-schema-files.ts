import { SIDES } from "../../model/declarations.js";
import { isJsonObject, type Json } from "../../model/json.js";
import { spanAt } from "../../model/place.js";
import { propertiesOf } from "../../schema/fields.js";
import { type JsonSource, parseJson } from "../../schema/json-source.js";
import { childPointer, childValue, valueAt } from "../../schema/pointer.js";
import { shapeOf } from "../context.js";
import type { Page } from "../page.js";
import { attempt } from "../problems.js";
import type { Sides } from "../prose/sides.js";
import type { Recogniser } from "../recogniser.js";
import { sidesInName } from "./evidence.js";
import type { SettingsFact } from "./facts.js";
import { type SchemaLink, schemaLinks, speaksOfSettings } from "./schema-links.js";

/** A part of a schema file that describes the settings. */
interface Found {
  pointer: string;
  sides: Sides | undefined;
}

const ROOT_KEYWORDS = ["properties", "$ref", "allOf", "anyOf", "oneOf"];
const OBJECT = { type: "object", properties: { max: { type: "integer" } } };

export const settingsInSchemaFiles: Recogniser & { files: Record<string, string> } = {
  name: "settings-in-schema-files",
  yields: ["settings"],
  recognise(page) {
    const links = page.openSides.length > 0 ? schemaLinks(page) : [];
    return links.flatMap((link) => attempt(page.findings, () => settingsBehind(link, page)) ?? []);
  },
  files: {
    "specs/one.json": JSON.stringify(OBJECT),
    "specs/all.json": JSON.stringify({ $defs: { Entry: OBJECT, LedgerClientCapabilities: OBJECT } }),
  },
  examples: [
    ["[Server settings](./one.json)", "settings server: { max?: integer }"],
    ["The server's settings are given by [this file](one.json).", "settings server: { max?: integer }"],
    ["[server settings][s]\n\n[s]: one.json", "settings server: { max?: integer }"],
    ["The schema of the server's settings is in `specs/one.json`.", "settings server: { max?: integer }"],
    ["See the [schema](all.json).", "settings client: { max?: integer }"],
    ["[Server settings](all.json#/$defs/Entry)", "settings server: { max?: integer }"],
  ],
  counterexamples: ["See the [schema](one.json).", "Here is [an example of settings](one.json)."],
};

function settingsBehind(link: SchemaLink, page: Page): SettingsFact[] {
  const source = parseJson(page.project.tree.read(link.file) ?? "", link.file);
  const span = spanAt({ file: page.outline.file, line: link.line });
  return partsOf(source, link, page).map(({ pointer, sides }) => ({
    kind: "settings",
    sides: sides ?? SIDES,
    isUnplaced: !sides,
    span,
    authority: "schema-file",
    body: shapeOf(page, source, "schema-file", { pointer }),
  }));
}

/** The definitions that are named as settings, else the whole schema if it is said or seen to be them. */
function partsOf(source: JsonSource, { pointer, isAboutSettings, sides }: SchemaLink, page: Page): Found[] {
  const { id, evidence } = page;
  const node = valueAt(source.value, pointer);
  const names = fieldNames(node);
  const title = String(childValue(node, "title") ?? "");
  const hasRoot = pointer !== "" || ROOT_KEYWORDS.some((keyword) => childValue(node, keyword));
  const isSettings = hasRoot && (isAboutSettings || speaksOfSettings(title) || evidence.covers(names));
  const named = pointer === "" ? namedParts(source, page) : [];
  if (!isSettings || named.some((part) => part.sides?.length === 1)) return named;
  return [{ pointer, sides: sides ?? sidesInName(title, id) ?? evidence.sidesByExample(names) }];
}

/** The definitions in a schema file that are named as this extension's settings. */
function namedParts(source: JsonSource, { id, evidence }: Page): Found[] {
  return ["$defs", "definitions"].flatMap((keyword) => {
    const definitions = childValue(source.value, keyword);
    return Object.entries(isJsonObject(definitions) ? definitions : {}).flatMap(([name, schema]) => {
      const names = fieldNames(schema);
      if (!evidence.namesSettingsType(name, names)) return [];
      const sides = sidesInName(name, id) ?? (names.length === 0 ? SIDES : evidence.sidesByExample(names));
      return [{ pointer: childPointer("", keyword, name), sides }];
    });
  });
}

function fieldNames(schema: Json | undefined): string[] {
  return Object.keys(propertiesOf(schema));
}
