import { isDeepStrictEqual } from "node:util";
import { isJsonObject, type JsonObject, type Schema } from "../model/json.js";
import { pascalCase, uniqueName } from "../model/names.js";
import { ANNOTATIONS } from "../schema/dialect.js";
import { propertiesOf } from "../schema/fields.js";
import { definitionsOf, refName, refTo } from "../schema/refs.js";
import { rewriteSchema } from "../schema/walk.js";
import { commentText } from "./printer.js";

/**
 * The schemas of one module, as json-schema-to-typescript needs them: one document, in which each definition is
 * called what its type will be. Those names all start with a root's, so that none can shadow a built-in or an import.
 */
export class SchemaSet {
  /** The roots that take any object. They are common, and share one check. */
  readonly anyObjects: string[] = [];
  readonly #definitions: Record<string, Schema> = {};
  readonly #taken: Set<string>;

  constructor(rootNames: string[]) {
    this.#taken = new Set(rootNames);
  }

  /** Adds a schema in normal form. Returns a function that adapts a part of it for use in another root. */
  add(root: string, schema: Schema): (part: Schema) => Schema {
    const definitions = Object.entries(definitionsOf(schema));
    const names = new Map(
      definitions.map(([name]) => [name, uniqueName(root + (pascalCase(name) || "Part"), this.#taken)]),
    );
    const tracksEvaluation = JSON.stringify(schema).includes('"unevaluatedProperties":');
    const adapt = (part: Schema): Schema =>
      rewriteSchema(part, (node) => {
        if (typeof node.$ref === "string") node.$ref = refTo(names.get(refName(node.$ref) ?? "") ?? root);
        return forGenerator(tracksEvaluation ? node : withConditionalFields(node));
      });
    const adapted = adapt(isJsonObject(schema) ? withoutDefinitions(schema) : schema);
    if (isDeepStrictEqual(schema, { type: "object" })) this.anyObjects.push(root);
    else this.addAdapted(root, adapted);
    for (const [name, definition] of definitions) this.addAdapted(names.get(name) ?? name, adapt(definition));
    // The generator does most of its work once for an object that stands in two places.
    const copies = propertiesOf(adapted);
    const fields = new Map(Object.entries(propertiesOf(schema)).map(([name, field]) => [field, copies[name]]));
    return (part) => (fields.get(part) as Schema | undefined) ?? adapt(part);
  }

  addAdapted(name: string, schema: Schema): void {
    const node: JsonObject = isJsonObject(schema) ? schema : schema ? {} : { not: {} };
    this.#definitions[name] = { ...(node.$ref === undefined ? node : setApart(node, "$ref")), title: name };
  }

  document(): JsonObject {
    return { $schema: "https://json-schema.org/draft/2020-12/schema", $defs: this.#definitions };
  }
}

function withoutDefinitions({ $defs, ...root }: JsonObject): JsonObject {
  return root;
}

/** The same schema in the forms that the generator handles best. */
function forGenerator({ title, examples, format, ...node }: JsonObject): Schema {
  const description = node.description ?? title;
  if (typeof description === "string") node.description = commentText(description);
  if (Array.isArray(node.enum) && node.enum.length === 0) return false;
  // The generator would type it as an object that can have no field.
  if (Object.keys(propertiesOf(node)).length === 0) delete node.properties;
  // The generator refuses bounds that no array meets, though a value of another type may be valid.
  const result = Number(node.maxItems) < Number(node.minItems) ? setApart(node, "maxItems") : node;
  // Beside a `$ref`, other keywords would make a changed copy of the target, under a name of the generator's choosing.
  const isPlain =
    node.$ref === undefined || Object.keys(node).every((keyword) => keyword === "$ref" || ANNOTATIONS.has(keyword));
  return isPlain ? result : setApart(result, "$ref");
}

/** Lists the fields that only a condition declares, so that the type has them. They take any value where it fails. */
function withConditionalFields(node: JsonObject): JsonObject {
  const dependent = isJsonObject(node.dependentSchemas) ? Object.values(node.dependentSchemas) : [];
  const names = [node.then, node.else, ...dependent].flatMap((branch) => Object.keys(propertiesOf(branch)));
  if (names.length === 0 || node.additionalProperties !== undefined) return node;
  const own = propertiesOf(node);
  const added = names.filter((name) => !Object.hasOwn(own, name)).map((name) => [name, true]);
  return { ...node, properties: { ...own, ...Object.fromEntries(added) } };
}

/** The same schema with one keyword moved into `allOf`. */
function setApart(node: JsonObject, keyword: string): JsonObject {
  const { [keyword]: value = null, allOf, ...others } = node;
  return { ...others, allOf: [{ [keyword]: value }, ...(Array.isArray(allOf) ? allOf : [])] };
}
