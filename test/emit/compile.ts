import { SchemaSet } from "../../generator/emit/schema-set.js";
import { transpile } from "../../generator/emit/transpile.js";
import { compileDefinitions } from "../../generator/emit/validators.js";
import { parseJson } from "../../generator/schema/json-source.js";
import { loadShape } from "../../generator/schema/load.js";
import { memoryTree } from "../support/memory-tree.js";

/** The generated validator and types for a schema of any JSON value, not only of objects. */
export async function compileSchema(schema, name = "Subject") {
  const { shape } = loadShape(parseJson(JSON.stringify(schema), "schema.json"), "declared", memoryTree({}));
  const set = new SchemaSet([name]);
  set.add(name, shape.schema);
  const { types, checks, code, helpers } = await compileDefinitions(set);
  const source = [...helpers.values(), code, `var result = validator("${name}", ${checks.get(name)});`].join("\n");
  return { types, validator: new Function(`${transpile("subject.ts", source, false).js}; return result;`)() };
}
