import { CORE_TYPES } from "../../core/types.js";
import type { NamedType } from "../../model/declarations.js";
import { getOwn, isJsonObject, type JsonObject, type Schema } from "../../model/json.js";
import { pascalCase, uniqueName } from "../../model/names.js";
import type { Shape } from "../../model/shape.js";
import { ownTypes } from "../../model/surface.js";
import { type Fields, fieldsOf, type Lookup } from "../../schema/fields.js";
import { refsIn, type TypeTable, typeTable, unlinked, withRefs } from "../../schema/link.js";
import { nameInCore, referredType } from "../../schema/names.js";
import { objectSchema } from "../../schema/objects.js";
import { definitionsOf, refName, refTo } from "../../schema/refs.js";
import { mapSubschemas, rewriteSchema } from "../../schema/walk.js";
import { Kinds } from "./kinds.js";

/** Every name in a module that isn't a type's starts in lower case, so these can collide only with each other. */
export function typeIdentifier(text: string, prefix = "Type"): string {
  return /^[A-Z]\w*$/.test(text) ? text : pascalCase(text).replace(/^(?![A-Z])/, prefix);
}

/** The schemas of one module, each once, under the name of its type. They refer to each other as `#/$defs/NAME`. */
export class Definitions {
  readonly schemas: Map<string, Schema> = new Map();
  readonly lookup: Lookup = (ref) => this.schemas.get(refName(ref) ?? "");
  readonly kinds: Kinds = new Kinds(this.lookup);
  readonly #types: TypeTable;
  readonly #taken: Set<string>;
  readonly #typeNames = new Map<string, string>();
  /** Types that have a name and no schema yet. A queue, since a chain of references may be longer than the stack. */
  readonly #pending: [type: string, name: string][] = [];

  /** `reserved` are the names that every module exports. A type with one of those gets the suffix `Type`. */
  constructor(types: NamedType[], reserved: string[]) {
    this.#types = typeTable(types);
    this.#taken = new Set(reserved);
    // Names that can stay as they are go first.
    const isChanged = ({ name }: NamedType): number => Number(typeIdentifier(name) !== name || reserved.includes(name));
    for (const { name } of ownTypes({ types }).toSorted((a, b) => isChanged(a) - isChanged(b))) this.#nameType(name);
    this.#definePending();
  }

  /** The name of one of the extension's types, or of a core type such as `mcp.Tool`. */
  ofType(type: string): string {
    const name = this.#nameType(type);
    this.#definePending();
    return name;
  }

  /** Defines the shape under `wanted` or a name like it, unless it is the type of that name already. */
  add(wanted: string, shape: Shape | null, as: "object" | "value"): string {
    const named = shape?.named === undefined ? undefined : this.ofType(shape.named);
    if (named === wanted && (as === "value" || this.#isObject(named))) return named;
    return this.define(this.freeName(wanted), shape, as);
  }

  /** Defines the shape under a name that is reserved for it. */
  define(name: string, shape: Shape | null, as: "object" | "value"): string {
    const isObjectType = shape?.named !== undefined && this.#isObject(this.ofType(shape.named));
    const written = shape ? unlinked(shape, this.#types) : true;
    const whole = as === "object" && !isObjectType ? objectSchema(written) : written;
    const parts = new Map(
      Object.keys(definitionsOf(whole)).map((part) => [part, this.freeName(name + pascalCase(part))]),
    );
    const renamed = (schema: Schema): Schema =>
      withRefs(schema, (ref) => {
        const type = referredType(ref);
        return refTo(type === undefined ? (parts.get(refName(ref) ?? "") ?? name) : this.#nameType(type));
      });
    this.schemas.set(name, renamed(isJsonObject(whole) ? withoutDefinitions(whole) : whole));
    for (const [part, schema] of Object.entries(definitionsOf(whole)))
      this.schemas.set(parts.get(part) ?? part, renamed(schema));
    this.#definePending();
    return name;
  }

  freeName(wanted: string): string {
    return uniqueName(wanted, this.#taken);
  }

  schemaOf(name: string): Schema {
    return this.schemas.get(name) ?? true;
  }

  fieldsOf(name: string): Fields {
    return fieldsOf(this.schemaOf(name), this.lookup);
  }

  /** The definition that `name` is only another name for, else `name` itself. */
  targetOf(name: string): string {
    const schema = this.schemaOf(name);
    const isAlias = isJsonObject(schema) && typeof schema.$ref === "string" && Object.keys(schema).length === 1;
    return isAlias ? this.targetOf(refName(String(schema.$ref)) ?? "") : name;
  }

  /** The definitions that one refers to directly. */
  usedBy(name: string): string[] {
    return [...refsIn(this.schemaOf(name))].map((ref) => refName(ref) ?? "");
  }

  /** `names`, and all that they use, however indirectly. */
  reachedFrom(names: string[]): Set<string> {
    const reached = new Set(names);
    for (const name of reached) for (const used of this.usedBy(name)) reached.add(used);
    return reached;
  }

  #isObject(name: string): boolean {
    return this.kinds.of(this.schemaOf(name)).every((kind) => kind === "object");
  }

  #nameType(type: string): string {
    const known = this.#typeNames.get(type);
    if (known !== undefined) return known;
    const wanted = typeIdentifier(type);
    const name = this.freeName(this.#taken.has(wanted) ? `${wanted}Type` : wanted);
    this.#typeNames.set(type, name);
    this.#pending.push([type, name]);
    return name;
  }

  #definePending(): void {
    // An array's iterator also visits what is added on the way.
    for (const [type, name] of this.#pending) {
      const schema = this.#types.get(type)?.schema ?? getOwn(CORE_TYPES, nameInCore(type) ?? "") ?? true;
      const renamed = withRefs(schema, (ref) => refTo(this.#nameType(referredType(ref) ?? refName(ref) ?? type)));
      this.schemas.set(name, nameInCore(type) === undefined ? renamed : withOpenParts(renamed));
    }
    this.#pending.length = 0;
  }
}

function withoutDefinitions({ $defs, ...root }: JsonObject): JsonObject {
  return root;
}

/** The core lists only some fields of the objects inside its types, such as a tool's `inputSchema`. Their types take more. */
function withOpenParts(schema: Schema): Schema {
  const opened = (node: JsonObject): Schema => (node.properties ? { additionalProperties: true, ...node } : node);
  return isJsonObject(schema) ? mapSubschemas(schema, (part) => rewriteSchema(part, opened)) : schema;
}
