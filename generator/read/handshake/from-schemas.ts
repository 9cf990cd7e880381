import { posix } from "node:path";
import { groupBy } from "../../model/collections.js";
import { SIDES, type Side } from "../../model/declarations.js";
import type { Extension } from "../../model/extension.js";
import { isJsonObject, type Json } from "../../model/json.js";
import type { Shape } from "../../model/shape.js";
import { propertiesOf } from "../../schema/fields.js";
import { type JsonSource, parseJson } from "../../schema/json-source.js";
import { childPointer, childValue, valueAt } from "../../schema/pointer.js";
import { ask, type Context, shapeOf } from "../context.js";
import { type Fence, outermost } from "../examples/fences.js";
import { entryAt, literalOf } from "../examples/literal.js";
import { layoutOf } from "../layout.js";
import { attempt } from "../problems.js";
import { LONGEST_CLUE, leadOf } from "../prose/scope.js";
import { type Sides, sidesInLabel, sidesInSentence } from "../prose/sides.js";
import { type Evidence, sidesInName } from "./evidence.js";

/** A JSON Schema of the settings. */
export interface SettingsSchema {
  shape: Shape;
  sides: Sides | undefined;
  /** Where the document shows or links it. */
  line: number;
}

interface SchemaLink extends Omit<SettingsSchema, "shape"> {
  file: string;
  pointer: string;
  aboutSettings: boolean;
}

const ABOUT_SETTINGS = /settings?\b|capabilit/i;
/** Where repositories keep a `schema.json`, from the document's folder or one above it. */
const USUAL_FOLDERS = [".", "schema/EDITION", "schema", "schemas", "generated", "src/generated"];

/** The settings in the schema files that a document links, and in its unlabelled fences of JSON Schema. */
export function settingsInSchemas(context: Context, evidence: Evidence, fences: Fence[]): SettingsSchema[] {
  const linked = schemaLinks(context).flatMap(
    (link) => attempt(context.findings, () => linkedSchemas(context, evidence, link)) ?? [],
  );
  return [...linked, ...fences.flatMap((fence) => inlineSchema(context, evidence, fence))];
}

/** The schema files that the document links, each once, with the words that say what it holds. */
function schemaLinks(context: Context): SchemaLink[] {
  const { outline, project } = context;
  const found = outline.links.flatMap(({ kind, url, text, line, block }): SchemaLink[] => {
    const [, path, fragment = ""] = /^(?![a-z]+:|\/\/)([^#?]+\.jsonc?)(?:#(.*))?$/i.exec(decoded(url)) ?? [];
    if (path === undefined) return [];
    const [fromDocument, fromRoot] = [posix.join(posix.dirname(outline.file), path), posix.join(".", path)];
    // A path in a code span is as often given from the root of the repository.
    const isFromRoot = path.startsWith("/") || (kind === "inlineCode" && project.tree.kind(fromDocument) === undefined);
    const file = isFromRoot ? fromRoot : fromDocument;
    const label = `${text} ${posix.basename(file)} ${fragment}`.replace(/[\W_]|(?<=[a-z])(?=[A-Z])/g, " ");
    const sentence =
      block?.sentences.find((sentence) => sentence.text.includes(text))?.text.slice(0, LONGEST_CLUE) ?? "";
    const aboutSettings = ABOUT_SETTINGS.test(label) || /\bsettings\b/.test(sentence);
    if (
      !/schema/i.test(`${file} ${text} ${sentence}`) &&
      (!aboutSettings || kind === "inlineCode" || /example/i.test(`${file} ${text}`))
    )
      return [];

    context.links.add(file);
    if (project.tree.kind(file) === "file") {
      const pointer = fragment.startsWith("/") ? fragment : "";
      return [{ file, pointer, line, aboutSettings, sides: sidesInLabel(label) ?? sidesInSentence(sentence) }];
    }
    const message = `The schema file ${file}, which this line links, is not in the repository.`;
    if (aboutSettings && kind !== "inlineCode")
      ask(context, line, message, { settings: { client: "FILE", server: "FILE" } });
    return [];
  });
  return [...groupBy(found, ({ file, pointer }) => `${file}#${pointer}`).values()].flatMap(
    (same) => same.find(({ sides }) => sides) ?? same.slice(0, 1),
  );
}

/** The definitions that are named as settings, else the whole schema if it is said or seen to be them. */
function linkedSchemas(context: Context, evidence: Evidence, link: SchemaLink): SettingsSchema[] {
  const { file, pointer, line } = link;
  const source = parseJson(context.project.tree.read(file) ?? "", file);
  const node = valueAt(source.value, pointer);
  const names = fieldNames(node);
  const title = String(childValue(node, "title") ?? "");
  const hasRoot =
    pointer !== "" || ["properties", "$ref", "allOf", "anyOf", "oneOf"].some((keyword) => childValue(node, keyword));
  const isSettings = hasRoot && (link.aboutSettings || ABOUT_SETTINGS.test(title) || evidence.covers(names));
  const named = pointer === "" ? namedSchemas(context, evidence, source) : [];
  if (!isSettings || named.some(({ sides }) => sides?.length === 1)) return named.map((found) => ({ ...found, line }));
  const sides = link.sides ?? sidesInName(title, evidence.id) ?? evidence.sidesByExample(names);
  return [{ shape: shapeOf(context, source, "schema-file", { pointer }), sides, line }];
}

function inlineSchema(context: Context, evidence: Evidence, fence: Fence): SettingsSchema[] {
  const { block } = fence;
  const root = outermost(fence).find((literal) => entryAt(literal, "type") && entryAt(literal, "properties"));
  const names = literalOf(entryAt(root, "properties"))?.entries.flatMap(({ key }) => key ?? []);
  if (!names || !evidence.describesSettings(block, leadOf(block), names)) return [];
  const shape = attempt(context.findings, () =>
    shapeOf(context, parseJson(block.node.value, context.outline.file, block.line + 1), "schema-file"),
  );
  return shape ? [{ shape, sides: evidence.sidesOf(block, names), line: block.line }] : [];
}

/** The settings in a `schema.json` that the document doesn't link. Only lint looks at these, so a fault is no error. */
export function unlinkedSchemas(context: Context, evidence: Evidence, described: Side[]): Extension["rivals"] {
  const { outline, project } = context;
  const edition = layoutOf(outline.file).edition ?? "draft";
  const folders = posix
    .dirname(outline.file)
    .split("/")
    .map((_, index, all) => all.slice(0, all.length - index).join("/"));
  const file = [...folders, "."]
    .flatMap((folder) =>
      USUAL_FOLDERS.map((usual) => posix.join(folder, usual.replace("EDITION", edition), "schema.json")),
    )
    .find((path) => project.tree.kind(path) === "file");
  if (file === undefined || context.links.has(file)) return [];
  const apart = { ...context, links: new Set<string>() };
  const found = attempt([], () => namedSchemas(apart, evidence, parseJson(project.tree.read(file) ?? "", file))) ?? [];
  return found.flatMap(({ shape, sides = SIDES }) =>
    sides
      .filter((side) => described.includes(side) || fieldNames(shape.schema).length > 0)
      .map((side) => ({ side, shape })),
  );
}

/** The definitions in a schema file that are named as this extension's settings. */
function namedSchemas(context: Context, evidence: Evidence, source: JsonSource): Omit<SettingsSchema, "line">[] {
  return ["$defs", "definitions"].flatMap((keyword) => {
    const definitions = childValue(source.value, keyword);
    return Object.entries(isJsonObject(definitions) ? definitions : {}).flatMap(([name, schema]) => {
      const names = fieldNames(schema);
      if (!evidence.namesSettingsType(name, names)) return [];
      const sides = sidesInName(name, evidence.id) ?? (names.length === 0 ? SIDES : evidence.sidesByExample(names));
      return [{ shape: shapeOf(context, source, "schema-file", { pointer: childPointer("", keyword, name) }), sides }];
    });
  });
}

function fieldNames(schema: Json | undefined): string[] {
  return Object.keys(propertiesOf(schema));
}

function decoded(url: string): string {
  try {
    return decodeURIComponent(url);
  } catch {
    return url;
  }
}
