import { CORE_TYPES } from "../../core/types.js";
import type { NamedType, Surface } from "../../model/declarations.js";
import { refuse } from "../../model/error.js";
import { type Finding, finding } from "../../model/finding.js";
import { getOwn, isJsonObject, type Schema } from "../../model/json.js";
import { spanAt } from "../../model/place.js";
import type { Shape } from "../../model/shape.js";
import { mapShapes } from "../../model/surface.js";
import { findEndlessRef } from "../../schema/cycles.js";
import { linkShape, refsIn, withRefs } from "../../schema/link.js";
import { coreName, nameInCore, referredType, typeRef } from "../../schema/names.js";
import { definitionsOf, refName, refTo } from "../../schema/refs.js";
import { danglingRef } from "../../schema/rules/dangling-ref.js";
import { invalidSchema } from "../../schema/rules/invalid-schema.js";
import { tooLarge } from "../../schema/rules/too-large.js";
import { rewriteSchema, walkSchema } from "../../schema/walk.js";
import { ambiguousDocument } from "../rules/ambiguous-document.js";

type Referrer = Omit<Shape, "named">;

/** Each message holds every type that it uses, however indirectly. */
const MOST_USES = 500_000;
/** Each takes a search of all the types. */
const MOST_CYCLES = 20;

/** Gives every reference by name its target: one of the surface's types, a core type, or nothing. */
export class Linker {
  readonly #types = new Map<string, NamedType>();
  readonly #declared: ReadonlySet<string>;
  readonly #findings: Finding[];
  #uses = 0;

  constructor(types: NamedType[], findings: Finding[]) {
    this.#declared = new Set(types.map(({ name }) => name));
    this.#findings = findings;
    for (const type of types) this.#types.set(type.name, type);
    for (const type of types) this.#add({ ...type, schema: this.#settled(type) });
    this.#breakCycles();
  }

  shape(shape: Shape): Shape {
    const linked = linkShape({ ...shape, schema: this.#settled(shape) }, this.#types);
    this.#uses += Object.keys(definitionsOf(linked.schema)).length;
    if (this.#uses <= MOST_USES) return linked;
    return refuse(
      tooLarge,
      `Together the messages use types more than ${MOST_USES.toLocaleString("en-US")} times.`,
      shape,
    );
  }

  surface(surface: Surface): Surface {
    // Linking a shape may bring in core types, so the types come last.
    return { ...mapShapes(surface, (shape) => this.shape(shape)), types: [...this.#types.values()] };
  }

  #add(type: NamedType): void {
    this.#types.set(type.name, { ...type, schema: withRefs(type.schema, (ref) => refTo(referredType(ref) ?? "")) });
  }

  /** The schema with only such references by name as lead to a type. */
  #settled(referrer: Referrer): Schema {
    const names = [...refsIn(referrer.schema)].flatMap((ref) => referredType(ref) ?? []);
    if (names.every((name) => this.#declared.has(name))) return referrer.schema;
    return rewriteSchema(referrer.schema, (node) => {
      const name = typeof node.$ref === "string" ? referredType(node.$ref) : undefined;
      if (name === undefined || this.#declared.has(name)) return node;
      // An author who writes `type:Tool` has mistyped something. Prose that says `Tool` means the core's.
      const core = nameInCore(name) ?? (referrer.isExact ? undefined : name);
      if (core !== undefined && this.#takeCoreType(core, referrer)) return { ...node, $ref: typeRef(coreName(core)) };
      if (referrer.isExact) this.#reportDangling(referrer, String(node.$ref));
      const { $ref, ...others } = node;
      return { ...others, title: name };
    });
  }

  /** A core type has no place of its own, so it stands where it is first used. */
  #takeCoreType(core: string, { file, line }: Referrer): boolean {
    const schema = getOwn(CORE_TYPES, core);
    const name = coreName(core);
    if (schema === undefined || this.#types.has(name)) return schema !== undefined;
    const place = { file, line };
    const type: NamedType = {
      name,
      role: "core",
      schema,
      source: "schema-file",
      isExact: true,
      ...place,
      origins: [spanAt(place)],
      locate: () => place,
    };
    this.#add(type);
    for (const ref of refsIn(schema)) this.#takeCoreType(nameInCore(referredType(ref) ?? "") ?? "", type);
    return true;
  }

  #reportDangling({ schema, locate }: Referrer, ref: string): void {
    const pointers: string[] = [];
    walkSchema(schema, (node, pointer) => isJsonObject(node) && node.$ref === ref && pointers.push(pointer));
    const name = ref.replace(/^\w+:/, "");
    const advice = Object.hasOwn(CORE_TYPES, name) ? ` The core protocol's type is "mcp:${name}".` : "";
    const owner = ref.startsWith("mcp:") ? "The core protocol" : "The extension";
    const message = `$ref ${JSON.stringify(ref)} leads to no schema. ${owner} has no type called ${name}.${advice}`;
    this.#findings.push(finding(danglingRef, { message, ...locate(`${pointers[0]}/$ref`) }));
  }

  /** A type that is itself, with no field or item between, could never be checked. It is left to take any value. */
  #breakCycles(): void {
    const schemas = new Map([...this.#types].map(([name, { schema }]) => [refTo(name), schema]));
    let count = 0;
    for (let ref = findEndlessRef(schemas); ref !== undefined; ref = findEndlessRef(schemas)) {
      const type = this.#types.get(refName(ref) ?? "") as NamedType;
      const { name, file, line, isExact } = type;
      const message = `The type ${name} refers back to itself for the same value, so checking it would never end.`;
      if (++count > MOST_CYCLES) refuse(tooLarge, `More than ${MOST_CYCLES} types are defined as themselves.`, type);
      this.#findings.push(finding(isExact ? invalidSchema : ambiguousDocument, { message, file, line }));
      this.#types.set(name, { ...type, schema: true });
      schemas.set(ref, true);
    }
  }
}
