import type { Surface } from "../../model/declarations.js";
import { accountsOf, type Extension } from "../../model/extension.js";
import type { Json } from "../../model/json.js";
import type { Shape } from "../../model/shape.js";
import { messageShapesOf } from "../../model/surface.js";
import { saysNothing } from "../../schema/dialect.js";
import { lookupIn, partsOf, propertiesOf } from "../../schema/fields.js";
import { shapeOfType, typeTable } from "../../schema/link.js";
import { childValue, pointerKeys } from "../../schema/pointer.js";
import type { Change } from "../edits.js";
import { type Edit, editsIn } from "../edits.js";
import { methodAdded } from "../rules/method-added.js";
import { schemaUndescribed } from "../rules/schema-undescribed.js";
import { defaultChanged } from "../schema/rules/default-changed.js";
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
  const shape = shapeOf(old, subject);
  if (!shape) return shapeOf(now, subject)?.isExact ?? false;
  if (shape.isExact) return true;
  const path = pointerKeys(pointer);
  return !UNRECORDED.has(rule) && isSpeltOut(shape, rule === requiredFieldAdded.name ? path.slice(0, -1) : path, rule);
}

function shapeOf(surface: Surface, subject: string): Shape | null {
  if (subject === "settings" || subject === "client") return surface.settings.client;
  if (subject === "server") return surface.settings.server;
  const type = surface.types.find(({ name }) => subject === `type=${name}`);
  if (type) return shapeOfType(type, typeTable(surface.types));
  return messageShapesOf(surface).find(({ about }) => about.subject === subject)?.shape ?? null;
}

/** Whether the recorded schema says what stands at a path, and leaves no part of that to a type that it only names. */
function isSpeltOut({ schema }: Shape, path: string[], rule: string): boolean {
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
  const listsFields = nodes.some((node) => Object.keys(propertiesOf(node)).length > 0);
  return nodes.length > 0 && !nodes.some(saysNothing) && (listsFields || rule !== requiredFieldAdded.name);
}
