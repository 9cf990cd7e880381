import { ExtgenError, messageOf } from "../../model/error.js";
import { finding } from "../../model/finding.js";
import { invalidSchema } from "../../schema/rules/invalid-schema.js";
import { type Checks, compileChecks } from "../checks.js";
import type { Contents } from "../contents/contents.js";
import { jsonFile, literal } from "../printer.js";
import { type Transpiled, transpile } from "../transpile.js";
import { checkersSource, guardsSource } from "./guards.js";
import { pluginSource } from "./plugin.js";
import { pluginDefinition, type Surroundings } from "./plugin-definition.js";
import { pluginTypes } from "./plugin-types.js";
import { schemasSource, typesSource, validatorsSource } from "./validators.js";
import { errorsSource, factsSource, metaSource, methodsSource } from "./values.js";

export interface ExtensionModule extends Transpiled {
  /** The text of its schema.json. */
  schema: string;
  helpers: Checks["helpers"];
}

/** The module behind an extension's subpath. It imports the package's runtime and nothing of other extensions. */
export function extensionModule(contents: Contents, surroundings: Surroundings): ExtensionModule {
  // Compiling the checks changes the schemas, so all that prints them comes first.
  const [schema, schemas, types] = [schemaFile(contents), schemasSource(contents), typesSource(contents)];
  const checks = checksOf(contents);
  const source = [
    `import { ${["checker", "validator", ...checks.helpers.keys()].join(", ")} } from "../runtime/validation.js";`,
    `import type * as runtime from "../runtime/validator.js";`,
    `import * as guards from "../runtime/guards.js";`,
    `import * as meta from "../runtime/meta.js";`,
    `import { type ErrorKind, errorKind } from "../runtime/errors.js";`,
    factsSource(contents.extension),
    types,
    checks.code,
    schemas,
    validatorsSource(contents, checks),
    methodsSource(contents),
    errorsSource(contents),
    metaSource(contents, checks),
    checkersSource(contents, checks),
    guardsSource("[checkers]"),
    pluginSource(pluginTypes(contents), pluginDefinition(contents, checks, surroundings)),
  ];
  return { ...transpile("extension.ts", source.join("\n")), schema, helpers: checks.helpers };
}

/** The module that has the newest revision's exports, and plugins that serve all of them. `stems` come oldest first. */
export function spanningModule(stems: string[]): Transpiled {
  const paths = stems.map((stem) => literal(`./${stem}.js`));
  const members = (name: string): string[] => stems.map((_, index) => `revision${index}.${name}`);
  const source = [
    ...paths.map((path, index) => `import * as revision${index} from ${path};`),
    `export * from ${paths.at(-1)};`,
    pluginSource(
      `plugins.Spanning<${members("PluginTypes").join(" | ")}>`,
      `/* @__PURE__ */ plugins.spanning([${members("pluginDefinition").join(", ")}])`,
    ),
  ];
  return transpile("revisions.ts", source.join("\n"));
}

function checksOf({ extension, definitions, exported, internal }: Contents): Checks {
  const roots = new Set([...exported, ...internal].map((name) => definitions.targetOf(name)));
  try {
    return compileChecks(definitions.schemas, [...roots], [...exported, "checkExtension", "checkMeta"]);
  } catch (error) {
    const { id, file, line } = extension;
    const message = `No validator can be made from its schemas: ${messageOf(error)}`;
    throw new ExtgenError(`${id}: ${message}`, [finding(invalidSchema, { message, id, file, line })]);
  }
}

function schemaFile({ extension: { id }, definitions, exported }: Contents): string {
  const $defs = Object.fromEntries(
    [...definitions.reachedFrom(exported)].map((name) => [name, definitions.schemaOf(name)]),
  );
  return jsonFile({ $schema: "https://json-schema.org/draft/2020-12/schema", title: id, $defs });
}
