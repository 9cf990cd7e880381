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
    const others = sideOnly[otherSide(side)];
    return others ? `(${SETTINGS[side]} & ${others})` : SETTINGS[side];
  });
  const only = SIDES.map((side) => (sideOnly[side] ? checkerOf(sideOnly[side], contents, checks) : "undefined"));
  return `/** What a guard without a side accepts. */
export type Settings = ${types.join(" | ")};
export type Extensions = { ${literal(extension.id)}: { client: ClientSettings; server: ServerSettings; either: Settings } };
/** For the guards at the package's root. */
export const checkers: guards.Checkers = /* @__PURE__ */ guards.checkersOf(
  id, ${SIDES.map((side) => checkerOf(SETTINGS[side], contents, checks)).join(", ")}, ${only.join(", ")},
);`;
}
