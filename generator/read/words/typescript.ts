import { Words } from "./words.js";

export const OPTIONAL: Words = new Words("optional");

/** The last word in the name of a type of settings, without its plural `s`. */
export const SETTINGS_ENDING: Words = new Words("setting", "capabilit*");

/** Words in a type's name that don't say what it is of. */
export const NAME_FILLER: Words = new Words("mcp", "extension");
