import { posix } from "node:path";
import { type Extension, type Shape, SIDES } from "../../model/extension.js";
import { isJsonObject, type Json } from "../../model/json.js";
import { type JsonSource, parseJson } from "../../schema/json-source.js";
import { childPointer, childValue, valueAt } from "../../schema/pointer.js";
import { ask, type Context, shapeOf } from "../context.js";
import { type Fence, outermost } from "../examples/fences.js";
import { entryAt, literalOf } from "../examples/literal.js";
import { layoutOf } from "../layout.js";
import { attempt } from "../problems.js";
import { leadOf } from "../prose/scope.js";
import { type Sides, sidesInLabel } from "../prose/sides.js";
import { type Evidence, sidesInName } from "./evidence.js";

/** A JSON Schema of the settings. */
export interface SettingsSchema {
  shape: Shape;
  sides: Sides | undefined;
}

const ABOUT_SETTINGS = /settings?\b|capabilit/i;
/** Where repositories keep a `schema.json`, from the document's folder or one above it. */
const USUAL_FOLDERS = [".", "schema/EDITION", "schema", "schemas", "generated", "src/generated"];

/** The settings in the schema files that a document links, and in its unlabelled fences of JSON Schema. */
export function settingsInSchemas(context: Context, evidence: Evidence, fences: Fence[]): SettingsSchema[] {
  return [...linkedSchemas(context, evidence), ...fences.flatMap((fence) => inlineSchema(context, evidence, fence))];
}

function linkedSchemas(context: Context, evidence: Evidence): SettingsSchema[] {
  const { outline, project, findings } = context;
  const links = [...new Map(outline.links.toReversed().map((link) => [link.url, link])).values()].reverse();
  return links.flatMap(({ url, text, line }) => {
    const [, path, fragment = ""] = /^(?![a-z]+:|\/\/)([^#?]+\.jsonc?)(?:#(.*))?$/i.exec(decoded(url)) ?? [];
    if (path === undefined) return [];
    const file = posix.join(path.startsWith("/") ? "." : posix.dirname(outline.file), path.replace(/^\//, ""));
    const label = `${text} ${posix.basename(file).replace(/\W/g, " ")} ${fragment}`;
    const sentence = outline.blocks
      .findLast((block) => block.line <= line)
      ?.sentences.findLast((sentence) => sentence.line <= line && sentence.text.includes(text));
    const clue =
      ABOUT_SETTINGS.test(label) || !/\bsettings\b/.test(sentence?.text ?? "") ? label : `${label} ${sentence?.text}`;
    if (!/schema/i.test(`${file} ${text}`) && !ABOUT_SETTINGS.test(clue)) return [];
    context.links.add(file);
    if (project.tree.kind(file) !== "file") {
      if (/\bsettings\b/i.test(clue))
        ask(context, line, `The schema file ${file}, which this line links, is not in the repository.`, {
          settings: { client: "FILE", server: "FILE" },
        });
      return [];
    }
    const found = attempt(findings, () => {
      const source = parseJson(project.tree.read(file) ?? "", file);
      const pointer = fragment.startsWith("/") ? fragment : "";
      const named = pointer === "" ? namedSchemas(context, evidence, source) : [];
      const node = valueAt(source.value, pointer);
      const names = fieldNames(node);
      const about = ABOUT_SETTINGS.test(`${clue} ${childValue(node, "title") ?? ""}`) || evidence.covers(names);
      if (
        named.some(({ sides }) => sides?.length === 1) ||
        !about ||
        (names.length === 0 && !childValue(node, "$ref") && pointer === "")
      )
        return named;
      const showing = evidence.sidesShowing(names);
      const sides =
        sidesInLabel(label.replace(/(?<=[a-z])(?=[A-Z])/g, " ")) ??
        sidesInLabel(sentence?.text ?? "") ??
        (showing.length > 0 ? showing : undefined);
      return [{ shape: shapeOf(context, source, "schema-file", { pointer }), sides }];
    });
    return found ?? [];
  });
}

function inlineSchema(context: Context, evidence: Evidence, fence: Fence): SettingsSchema[] {
  const { block } = fence;
  const root = outermost(fence).find((literal) => entryAt(literal, "type") && entryAt(literal, "properties"));
  const names = literalOf(entryAt(root, "properties"))?.entries.flatMap(({ key }) => key ?? []);
  if (!names || !evidence.describesSettings(block, leadOf(block), names)) return [];
  const shape = attempt(context.findings, () =>
    shapeOf(context, parseJson(block.node.value, context.outline.file, block.line + 1), "schema-file"),
  );
  return shape ? [{ shape, sides: evidence.sidesOf(block, names) }] : [];
}

/** The settings in a `schema.json` that the document doesn't link. Only lint looks at these, so a fault is no error. */
export function unlinkedSchemas(
  context: Context,
  evidence: Evidence,
  settings: Extension["settings"],
): Extension["rivals"] {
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
      .filter((side) => settings[side] !== null || fieldNames(shape.schema).length > 0)
      .map((side) => ({ side, shape })),
  );
}

/** The definitions in a schema file that are named as this extension's settings. */
function namedSchemas(context: Context, evidence: Evidence, source: JsonSource): SettingsSchema[] {
  return ["$defs", "definitions"].flatMap((keyword) => {
    const definitions = childValue(source.value, keyword);
    return Object.entries(isJsonObject(definitions) ? definitions : {}).flatMap(([name, schema]) => {
      const names = fieldNames(schema);
      if (!evidence.namesSettingsType(name, names)) return [];
      const showing = evidence.sidesShowing(names);
      const sides =
        sidesInName(name, evidence.id) ?? (showing.length > 0 ? showing : names.length === 0 ? SIDES : undefined);
      return [{ shape: shapeOf(context, source, "schema-file", { pointer: childPointer("", keyword, name) }), sides }];
    });
  });
}

function fieldNames(schema: Json | undefined): string[] {
  const properties = childValue(schema, "properties");
  return isJsonObject(properties) ? Object.keys(properties) : [];
}

function decoded(url: string): string {
  try {
    return decodeURIComponent(url);
  } catch {
    return url;
  }
}
