import { isJsonObject, type Json, type JsonObject, type Schema, setOwn } from "../model/json.js";
import type { Place } from "../model/place.js";
import type { Tree } from "../model/tree.js";
import { fieldsOf, propertiesOf } from "../schema/fields.js";
import { withRefs } from "../schema/link.js";
import { loadShape } from "../schema/load.js";
import { referredType, typeRef } from "../schema/names.js";
import { childPointer, childValue, pointerKeys, valueAt } from "../schema/pointer.js";
import { refName } from "../schema/refs.js";
import { rewriteSchema } from "../schema/walk.js";
import type { Body } from "./facts.js";

// A draft is a schema that a reader built from prose or types. Its parts carry their lines in a keyword of their
// own, which survives copying and merging, and which the normal form drops.
const LINE = "x-line";
const FILE = "x-file";

const NO_FILES: Tree = { name: "", kind: () => undefined, read: () => undefined, list: () => [] };

/** The named types of a document, as drafts. */
export type Definitions = ReadonlyMap<string, JsonObject>;

export interface Member {
  name: string;
  schema: JsonObject;
  required?: boolean | undefined;
}

export function at(line: number, schema: JsonObject): JsonObject {
  return { ...schema, [LINE]: line };
}

export function placedAt({ file, line }: Place, schema: JsonObject): JsonObject {
  return { ...schema, [LINE]: line, [FILE]: file };
}

export function draftLine(schema: Json | undefined): number | undefined {
  const line = childValue(schema, LINE);
  return typeof line === "number" ? line : undefined;
}

export function objectOf(members: Member[]): JsonObject {
  const properties: JsonObject = {};
  for (const { name, schema } of members) setOwn<Json>(properties, name, schema);
  const required = [...new Set(members.filter((member) => member.required).map(({ name }) => name))];
  return { type: "object", ...(members.length > 0 && { properties }), ...(required.length > 0 && { required }) };
}

/** The fields that every value of an object type may have, with those that it inherits or refers to. */
export function membersOf(schema: Json | undefined, definitions: Pick<Definitions, "get">): Member[] {
  const fields = fieldsOf(isJsonObject(schema) ? schema : {}, (ref) => definitions.get(nameIn(ref) ?? ""));
  return [...fields]
    .filter(([, { isConditional }]) => !isConditional)
    .map(([name, { schema, required }]) => ({ name, schema: isJsonObject(schema) ? schema : {}, required }));
}

export function ownMembers(object: JsonObject): Member[] {
  const mandatory = new Set(Array.isArray(object.required) ? object.required : []);
  return Object.entries(propertiesOf(object)).map(([name, schema]) => ({
    name,
    schema: isJsonObject(schema) ? schema : {},
    required: mandatory.has(name),
  }));
}

/** A choice among types, as plainly as it can be put. */
export function unionOf(options: JsonObject[]): JsonObject {
  const [only] = options;
  if (only && options.length === 1) return only;
  const have = (...keys: string[]): boolean =>
    options.every(
      (option) => "type" in option && Object.keys(option).every((key) => key === LINE || keys.includes(key)),
    );
  const types = [...new Set(options.flatMap(({ type }) => type ?? []))];
  const type = types.length === 1 ? (types[0] ?? null) : types;
  if (have("type")) return { type };
  if (!have("type", "const")) return { anyOf: options };
  if (options.every((option) => "const" in option || option.type === "null")) {
    return { type, enum: [...new Set(options.map((option) => option.const ?? null))] };
  }
  // `"a" | "b" | string` is any string.
  return types.length === 1 ? { type } : { anyOf: options };
}

export function constant(value: string | number | boolean): JsonObject {
  return { type: typeof value, const: value };
}

/** The draft of a part that stands in another file than the whole. */
export function inFile(file: string, draft: JsonObject): JsonObject {
  return rewriteSchema(draft, (node) => (LINE in node ? { ...node, [FILE]: file } : node)) as JsonObject;
}

/** A draft as the body of a fact. `#/$defs/NAME` in it is the type of that name. Throws if it is no valid schema. */
export function bodyOf(draft: JsonObject, file: string): Body {
  // A copy, since the strings in a draft would keep its whole document in memory.
  const value = withRefs(structuredClone(draft), byName);
  return loadShape({ file, value, locate: locatorOf(value, file) }, "typescript", NO_FILES, { keepsNames: true }).shape;
}

/** The same for a converted type. But for its places it is in normal form already, so it needs no checking. */
export function convertedBody(converted: JsonObject): Body {
  // Its strings are cut from the text of a document, all of which they would keep in memory.
  const draft: JsonObject = JSON.parse(JSON.stringify(converted));
  const schema = rewriteSchema(draft, ({ [LINE]: line, [FILE]: file, ...node }) =>
    typeof node.$ref === "string" ? { ...node, $ref: byName(node.$ref) } : node,
  );
  const locate = locatorOf(draft, String(draft[FILE]));
  return { schema, locate, ...locate("") };
}

function byName(ref: string): string {
  return ref.startsWith("#/") ? typeRef(refName(ref) ?? "") : ref;
}

/** Gives the place of a pointer into a draft. */
function locatorOf(draft: Json, file: string): (pointer: string) => Place {
  return (pointer) => {
    let node: Json | undefined = draft;
    let place = placeOf(draft, { file, line: 1 });
    for (const key of pointerKeys(atItsField(pointer, draft))) {
      node = childValue(node, key);
      place = placeOf(node, place);
    }
    return place;
  };
}

/** Prose and types say that a field is required where the field stands, and not in a list. */
function atItsField(pointer: string, draft: Json): string {
  const [, object] = /^(.*)\/required\/\d+$/s.exec(pointer) ?? [];
  return object === undefined ? pointer : childPointer(object, "properties", String(valueAt(draft, pointer)));
}

function placeOf(node: Json | undefined, around: Place): Place {
  const [file, line] = [childValue(node, FILE), draftLine(node)];
  return line === undefined ? around : { file: typeof file === "string" ? file : around.file, line };
}

export function referredName(schema: Schema): string | undefined {
  return isJsonObject(schema) && typeof schema.$ref === "string" ? nameIn(schema.$ref) : undefined;
}

function nameIn(ref: string): string | undefined {
  return referredType(ref) ?? refName(ref);
}
