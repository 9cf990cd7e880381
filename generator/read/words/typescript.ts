import { Words } from "./words.js";

export const OPTIONAL: Words = new Words("optional");
export const OPTIONAL_GROUP: Words = new Words("optional fields");
