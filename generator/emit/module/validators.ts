import { SIDES } from "../../model/declarations.js";
import type { Checks } from "../checks.js";
import type { Contents } from "../contents/contents.js";
import { SETTINGS } from "../contents/settings.js";
import { literal, schemaComment } from "../printer.js";
import { TypePrinter } from "../types/print.js";

/** A type for each definition. */
export function typesSource({ definitions, exported, sideOnly }: Contents): string {
  const inSettings = definitions.reachedFrom(
    SIDES.flatMap((side) => [SETTINGS[side], sideOnly[side].definition ?? []].flat()),
  );
  const isExported = new Set(exported);
  const aliases = [...definitions.schemas].map(([name, schema]) => {
    const { text } = new TypePrinter(definitions, inSettings.has(name)).value(schema);
    const comment = schemaComment(definitions.schemaOf(definitions.targetOf(name)));
    return `${comment}${isExported.has(name) ? "export " : ""}type ${name} = ${text};`;
  });
  return aliases.join("\n");
}

/** Each schema as text of its own, so that a bundle has only those that its validators use. */
export function schemasSource({ definitions, exported }: Contents): string {
  const reached = definitions.reachedFrom(exported.map((name) => definitions.targetOf(name)));
  const sources = [...reached].map((name) => {
    const schema = definitions.schemaOf(name);
    const json = JSON.stringify(typeof schema === "object" ? schema : schema ? {} : { not: {} });
    const used = definitions.usedBy(name).map((other) => `schema${other}`);
    const uses = used.length > 0 ? `, () => [${used.join(", ")}]` : "";
    return `const schema${name} = [${literal(name)}, ${literal(json)}${uses}];`;
  });
  return sources.join("\n");
}

export function validatorsSource({ definitions, exported }: Contents, { functions }: Checks): string {
  const validators = exported.map((name) => {
    const target = definitions.targetOf(name);
    const made = `/* @__PURE__ */ validator(${literal(name)}, ${functions.get(target)}, schema${target})`;
    return `${schemaComment(definitions.schemaOf(target))}export const ${name}: runtime.Validator<${name}> = ${made};`;
  });
  return validators.join("\n");
}

/** The expression for a checker, which unlike a validator doesn't carry its schema. */
export function checkerOf(name: string, { definitions }: Contents, { functions }: Checks): string {
  return `/* @__PURE__ */ checker(${functions.get(definitions.targetOf(name))})`;
}
