import type { Recogniser } from "../recogniser.js";
import { readMethods } from "./methods.js";
import { readNamedTables } from "./named-types.js";

export const MESSAGE_RECOGNISERS: Recogniser[] = [
  { name: "methods", yields: ["method"], recognise: readMethods, examples: [], counterexamples: [] },
  { name: "named-tables", yields: ["type"], recognise: readNamedTables, examples: [], counterexamples: [] },
];
