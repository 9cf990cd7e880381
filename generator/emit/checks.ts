// The one place that knows json-schema-to-typescript, and the text that it prints. Its version is pinned exactly.
// Only its compiler of checks is called: that reads no file, URL or environment variable, and prints nothing.
import { generateValidators, type Linked } from "json-schema-to-typescript/dist/src/validators.js";
import { isJsonObject, type JsonObject, type Schema } from "../model/json.js";
import { refTo } from "../schema/refs.js";

export interface Checks {
  /** The expression for each root's check function. */
  functions: Map<string, string>;
  /** The functions and their constants, as TypeScript. */
  code: string;
  /** The declarations that `code` needs and that stand once in a package, by name. */
  helpers: Map<string, string>;
}

/** An engine folds these into a check only if they are in its own module. */
const LOCAL_HELPERS = new Set(["isString", "isBoolean", "isArray", "isInteger", "isNumber", "keysOf"]);

/**
 * Compiles `roots`, and those of `schemas` that they refer to. `taken` are the module's other names. The compiler
 * removes `format` from the schemas.
 */
export function compileChecks(schemas: ReadonlyMap<string, Schema>, roots: string[], taken: string[]): Checks {
  // One object is compiled once, and many roots take any object.
  const anyObject = { type: "object" };
  const nodes = new Map([...schemas].map(([name, schema]) => [name, isAnyObject(schema) ? anyObject : schema]));
  const linked = {
    links: new Map([...nodes].map(([name, node]) => [refTo(name), { target: { node } }])),
    dynamicLinks: new Map(),
    resourceOf: () => undefined,
    pointerOf: () => undefined,
    validateFormats: false,
    $schema: "https://json-schema.org/draft/2020-12/schema",
  };
  const named = roots.map((name) => ({ name, schema: nodes.get(name) }));
  const { declarations, checks } = generateValidators(named, linked as unknown as Linked, {}, new Set(taken));

  const code: string[] = [];
  const helpers = new Map<string, string>();
  for (const declaration of declarations) {
    const name = /^\w+ (\w+)/.exec(declaration)?.[1] ?? "";
    const isOwn = /^(?:check|c\d+$)/.test(name) || LOCAL_HELPERS.has(name);
    if (isOwn) code.push(declaration.replace(/^(const \w+: any = )new /, "$1/* @__PURE__ */ new "));
    else if (name !== "tries") helpers.set(name, declaration.replace(/\btries(?= [+>])/g, "effort.tries"));
  }
  const functions = new Map(roots.map((name, index) => [name, checks[index] ?? ""]));
  return { functions, code: code.join("\n"), helpers };
}

function isAnyObject(schema: Schema): schema is JsonObject {
  return isJsonObject(schema) && schema.type === "object" && Object.keys(schema).length === 1;
}

/** The source of the module that holds the helpers of all the extensions. */
export function helpersSource(helpers: Checks["helpers"], licence: string): string {
  const notice = ["These helpers come from json-schema-to-typescript, under this licence:", "", ...licence.split("\n")];
  return [
    `/*\n${notice.map((line) => ` * ${line}`.trimEnd()).join("\n")}\n */`,
    'export { checker, validator } from "./validator.js";',
    'import { effort } from "./validator.js";',
    ...[...helpers.keys()].sort().map((name) => `export ${helpers.get(name)}`),
  ].join("\n");
}
