import { compileChecks } from "../../generator/emit/checks.js";
import { Definitions } from "../../generator/emit/contents/definitions.js";
import { transpile } from "../../generator/emit/transpile.js";
import { TypePrinter } from "../../generator/emit/types/print.js";
import { parseJson } from "../../generator/schema/json-source.js";
import { loadShape } from "../../generator/schema/load.js";
import { checker, effort } from "../../templates/validator.js";
import { memoryTree } from "../support/memory-tree.js";

/** What the printed types need beside them. */
export const PRELUDE = `declare namespace guards {
  type JsonValue = null | boolean | number | string | JsonValue[] | JsonObject;
  type JsonObject = { [key: string]: JsonValue };
  type ObjectsOf<T> = Exclude<T, null | boolean | number | string | unknown[]>;
}`;

/** The generated validator and types for a schema of any JSON value, not only of objects. */
export function compileSchema(schema, name = "Subject", isJson = false) {
  const { shape } = loadShape(parseJson(JSON.stringify(schema), "schema.json"), "declared", memoryTree({}));
  const definitions = new Definitions([], [name]);
  definitions.define(name, shape, "value");
  const printer = new TypePrinter(definitions, isJson);
  const types = [...definitions.schemas].map(([type, it]) => `type ${type} = ${printer.value(it).text};`).join("\n");
  const { functions, code, helpers } = compileChecks(definitions.schemas, [name], []);
  const source = [...helpers.values(), code, `var check = ${functions.get(name)};`].join("\n");
  const check = new Function("effort", `${transpile("subject.ts", source, false).js}; return check;`)(effort);
  return { types, validator: checker(check) };
}
