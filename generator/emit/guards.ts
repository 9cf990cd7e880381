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
