import type { Json, JsonObject, Schema } from "../../model/json.js";
import { definitionsOf, refTo, resolveRef } from "../../schema/refs.js";
import { forEachSubschema } from "../../schema/walk.js";
import { ASSERTIONS } from "./assertions.js";
import { components } from "./components.js";
import { type Formula, type Formulas, unfold } from "./formulas.js";
import { listOf, mapOf, schemaOf } from "./keywords.js";
import { cached } from "./maps.js";

/** A schema in normal form, with the formula of each of its subschemas. */
export class Translation {
  readonly formulas: Formulas;
  readonly root: Schema;
  readonly #known = new Map<JsonObject, Formula>();
  readonly #references = new Map<string, Formula>();
  readonly #uses = new Map<string, string[]>();

  /** Recursive definitions that are the same as in `earlier` get its formulas, and so cancel like any others. */
  constructor(formulas: Formulas, root: Schema, earlier?: Translation) {
    this.formulas = formulas;
    this.root = root;
    const refs = ["#", ...Object.keys(definitionsOf(root)).map(refTo)];
    for (const group of components(refs, (ref) => this.uses(ref))) {
      const [ref = "#"] = group;
      if (group.length === 1 && !this.uses(ref).includes(ref)) this.#references.set(ref, this.#target(ref));
      else if (!earlier || !this.#borrow(group, earlier)) this.#tie(group);
    }
  }

  /** The values that a subschema accepts. One that is absent accepts all. */
  of(subschema: Json | undefined): Formula {
    const schema = schemaOf(subschema);
    if (typeof schema === "boolean") return schema ? this.formulas.true : this.formulas.false;
    return cached(this.#known, schema, () => this.ofKeywords(schema, Object.keys(schema)));
  }

  /** The values that some keywords of a subschema accept. */
  ofKeywords(schema: JsonObject, keywords: readonly string[]): Formula {
    const asserted: Formula[] = [];
    for (const keyword of keywords) {
      const value = schema[keyword];
      const meaning = value === undefined ? undefined : ASSERTIONS.get(keyword)?.(value, this.formulas, this, schema);
      if (Array.isArray(meaning)) for (const formula of meaning) asserted.push(formula);
      else if (meaning) asserted.push(meaning);
    }
    return this.formulas.and(asserted);
  }

  each(subschemas: Json | undefined): Formula[] {
    return listOf(subschemas).map((subschema) => this.of(subschema));
  }

  reference(ref: string): Formula {
    return this.#references.get(ref) ?? this.#target(ref);
  }

  /** The field names that `properties` and `patternProperties` cover. */
  declaredNames({ properties, patternProperties }: JsonObject): Formula {
    const patterns = Object.keys(mapOf(patternProperties)).map((source) => this.formulas.pattern(source));
    return this.formulas.or([this.formulas.among(Object.keys(mapOf(properties))), ...patterns]);
  }

  /** The references written in the schema that `ref` names. */
  uses(ref: string): string[] {
    return cached(this.#uses, ref, () => {
      const refs: string[] = [];
      this.#walk(resolveRef(this.root, ref), ({ $ref }) => typeof $ref === "string" && refs.push($ref));
      return refs;
    });
  }

  #target(ref: string): Formula {
    return this.of(resolveRef(this.root, ref));
  }

  #tie(group: string[]): void {
    const knots = group.map((ref) => ({ ref, ...this.formulas.placeholder() }));
    for (const { ref, formula } of knots) this.#references.set(ref, formula);
    for (const { ref, reference } of knots) reference.target = this.#target(ref);
  }

  #borrow(group: string[], earlier: Translation): boolean {
    for (const ref of group) {
      const formula = earlier.#references.get(ref);
      if (!formula) return false;
      this.#references.set(ref, formula);
    }
    if (group.every((ref) => unfold(this.#target(ref)) === unfold(this.reference(ref)))) return true;
    for (const ref of group) this.#walk(resolveRef(this.root, ref), (schema) => this.#known.delete(schema));
    return false;
  }

  #walk(schema: Schema, visit: (schema: JsonObject) => void): void {
    if (typeof schema === "boolean") return;
    visit(schema);
    forEachSubschema(schema, (subschema, [keyword]) => keyword === "$defs" || this.#walk(subschema, visit));
  }
}
