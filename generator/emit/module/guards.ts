import { otherSide, SIDES } from "../../model/declarations.js";
import type { Checks } from "../checks.js";
import type { Contents } from "../contents/contents.js";
import { SETTINGS } from "../contents/settings.js";
import { literal } from "../printer.js";
import { checkerOf } from "./validators.js";

/** The three guards, for a module that declares `Extensions` and imports the runtime as `guards`. */
export function guardsSource(checkers: string): string {
  return `const table = /* @__PURE__ */ guards.tableOf(${checkers});
/** Whether the capabilities declare the extension with valid settings: for \`side\`, or else for either side. */
export const hasExtension: guards.HasExtension<Extensions> = /* @__PURE__ */ guards.hasGuard(table);
/** The extension's settings if they are valid, else undefined. */
export const getExtension: guards.GetExtension<Extensions> = /* @__PURE__ */ guards.getGuard(table);
/** Tells supported, invalid (with the issues), absent and unknown (no capabilities) apart. */
export const checkExtension: guards.CheckExtension<Extensions> = /* @__PURE__ */ guards.checkGuard(table);`;
}

/** What the guards know of one extension. */
export function checkersSource(contents: Contents, checks: Checks): string {
  const { extension, sideOnly } = contents;
  const types = SIDES.map((side) => {
    const { fields, definition } = sideOnly[otherSide(side)];
    const others = definition ?? `guards.SomeOf<${SETTINGS[otherSide(side)]}, ${fields.map(literal).join(" | ")}>`;
    return fields.length > 0 ? `(${SETTINGS[side]} & ${others})` : SETTINGS[side];
  });
  const sides = SIDES.map((side) => {
    const { fields, definition } = sideOnly[side];
    const only = definition ? checkerOf(definition, contents, checks) : literal(fields);
    return `{ checker: ${checkerOf(SETTINGS[side], contents, checks)}, only: ${only} }`;
  });
  return `/** What a guard without a side accepts. */
export type Settings = ${types.join(" | ")};
export type Extensions = { ${literal(extension.id)}: { client: ClientSettings; server: ServerSettings; either: Settings } };
/** For the guards at the package's root. */
export const checkers: guards.Checkers = /* @__PURE__ */ guards.checkersOf(id, ${sides.join(", ")});`;
}
