import type { Surface } from "../../model/declarations.js";
import { accountsOf, type Extension } from "../../model/extension.js";
import type { Json } from "../../model/json.js";
import { isSketch, type Shape } from "../../model/shape.js";
import { messageShapesOf } from "../../model/surface.js";
import { saysNothing } from "../../schema/dialect.js";
import { lookupIn, partsOf, propertiesOf } from "../../schema/fields.js";
import { shapeOfType, typeTable } from "../../schema/link.js";
import { coreName } from "../../schema/names.js";
import { childValue, pointerKeys } from "../../schema/pointer.js";
import { refTo } from "../../schema/refs.js";
import { type Change, type Edit, editsIn } from "../edits.js";
import { methodAdded } from "../rules/method-added.js";
import { schemaUndescribed } from "../rules/schema-undescribed.js";
import { defaultChanged } from "../schema/rules/default-changed.js";
import { fieldMadeOptional } from "../schema/rules/field-made-optional.js";
import { fieldMadeRequired } from "../schema/rules/field-made-required.js";
import { formatChanged } from "../schema/rules/format-changed.js";
import { narrowed } from "../schema/rules/narrowed.js";
import { opaqueTypeChanged } from "../schema/rules/opaque-type-changed.js";
import { optionalFieldAdded } from "../schema/rules/optional-field-added.js";
import { requiredFieldAdded } from "../schema/rules/required-field-added.js";
import { typeRemoved } from "../schema/rules/type-removed.js";
import { diffMethods } from "./methods.js";
import { optionalMethodAdded } from "./rules/optional-method-added.js";
import { diffSettings, diffTypes } from "./shapes.js";

// Format 1 of extensions.json recorded the documents' settings, methods and types. Of prose and TypeScript it recorded
// only the plain forms. What a spec is now known to say beyond that is no change.

/** What these find in prose, format 1 had no way to record. */
const UNRECORDED = new Set(
  [narrowed, formatChanged, defaultChanged, opaqueTypeChanged, typeRemoved, schemaUndescribed, optionalFieldAdded].map(
    ({ name }) => name,
  ),
);

/** The edits since a package in format 1, as far as it can show them. */
export function diffFromFormat1(before: Extension, after: Extension): Edit[] {
  const changes = accountsOf(before).flatMap((old) => {
    const now = accountsOf(after).find(({ name }) => name === old.name) ?? after;
    const versions = { before: old, after: now, home: after };
    const found = [...diffSettings(versions), ...diffTypes(versions), ...diffMethods(versions)];
    return found.filter((it) => isRecorded(it, old, now));
  });
  return editsIn(changes);
}

function isRecorded({ rule, subject, pointer = "" }: Change, old: Surface, now: Surface): boolean {
  if (subject === undefined) {
    const isArrival = rule === methodAdded.name || rule === optionalMethodAdded.name;
    return !isArrival || now.methods.some(({ name, isExact }) => name === pointer && isExact);
  }
  const [recorded, current] = [shapeOf(old, subject), shapeOf(now, subject)];
  if (!recorded) return current?.isExact ?? false;
  if (recorded.isExact) return true;
  const path = pointerKeys(pointer);
  if (UNRECORDED.has(rule) || (current && isReadAnew(current, path))) return false;

  const holder = nodesAt(recorded, path.slice(0, -1));
  if (rule === requiredFieldAdded.name) return isSpeltOut(holder) && listsFields(holder);
  const field = nodesAt(recorded, path);
  // A table whose way of saying "required" wasn't known was recorded with every field optional.
  if (rule === fieldMadeRequired.name && isSketch(recorded)) return holder.some((node) => childValue(node, "required"));
  const inBoth = [...field, ...(current ? nodesAt(current, path) : [])];
  if (rule === fieldMadeOptional.name && inBoth.some(isCalledOptional)) return false;
  return isSpeltOut(field);
}

function shapeOf(surface: Surface, subject: string): Shape | null {
  if (subject === "settings" || subject === "client") return surface.settings.client;
  if (subject === "server") return surface.settings.server;
  const type = surface.types.find(({ name }) => subject === `type=${name}`);
  if (type) return shapeOfType(type, typeTable(surface.types));
  return messageShapesOf(surface).find(({ about }) => about.subject === subject)?.shape ?? null;
}

/** Format 1 took a quoted core type for the spec's own, and a record with listed keys for one with any key. */
function isReadAnew(shape: Shape, path: string[]): boolean {
  return path.some((key, length) => {
    const nodes = nodesAt(shape, path.slice(0, length));
    const has = (keyword: string): boolean => nodes.some((node) => childValue(node, keyword));
    const isCore = nodes.some((node) => String(childValue(node, "$ref")).startsWith(refTo(coreName(""))));
    return (isCore && !has("allOf")) || (key === "*" && listsFields(nodes) && !has("additionalProperties"));
  });
}

/** Whether the recorded schemas say what a value is, and leave no part of that to a type that they only name. */
function isSpeltOut(nodes: Json[]): boolean {
  return nodes.length > 0 && !nodes.some((node) => saysNothing(node) || isBrand(node));
}

/** `string & {}` was recorded as a string that is also an object. */
function isBrand(node: Json): boolean {
  const types = [childValue(node, "allOf") ?? []].flat().map((part) => childValue(part, "type"));
  return types.includes("object") && types.some((type) => type === "string" || type === "number");
}

function isCalledOptional(node: Json): boolean {
  return /\boptional\b/i.test(String(childValue(node, "description")));
}

function listsFields(nodes: Json[]): boolean {
  return nodes.some((node) => Object.keys(propertiesOf(node)).length > 0);
}

function nodesAt({ schema }: Shape, path: string[]): Json[] {
  const alternatives = (start: Json | undefined): Json[] => {
    const nodes = new Set<Json>(partsOf(start, lookupIn(schema)).map(({ node }) => node));
    for (const node of nodes) {
      const branches = [childValue(node, "anyOf") ?? []].flat();
      for (const { node: part } of branches.flatMap((branch) => partsOf(branch, lookupIn(schema)))) nodes.add(part);
    }
    return [...nodes];
  };
  const inside = (node: Json, key: string): Json[] => {
    const members = key === "*" ? [childValue(node, "items"), childValue(node, "additionalProperties")] : [];
    return [childValue(propertiesOf(node), key), ...members].filter((member) => member !== undefined);
  };
  let nodes = alternatives(schema);
  for (const key of path) nodes = nodes.flatMap((node) => inside(node, key)).flatMap(alternatives);
  return nodes;
}
