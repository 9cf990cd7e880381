import { typeText } from "../../support/facts.js";
import { extensionOf, fence, prose } from "../support.js";

/** The extension whose only block is this TypeScript. The block's first line is line 6. */
export const withBlock = (code) => extensionOf(prose(fence("ts", code)));

export const schemasOf = ({ types }) =>
  Object.fromEntries(types.filter(({ role }) => role !== "core").map(({ name, schema }) => [name, schema]));

export const textsOf = (extension) =>
  Object.fromEntries(Object.entries(schemasOf(extension)).map(([name, schema]) => [name, typeText(schema)]));
