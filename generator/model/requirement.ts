import type { Place } from "./place.js";

/** A sentence with a BCP 14 keyword. */
export interface Requirement extends Place {
  /** On one line, without emphasis or link targets; code spans keep their backticks. */
  text: string;
}

/** What the documents of an extension say in words, whether or not a declaration came of it. */
export interface Wording {
  requirements: Requirement[];
}

/** The part of extensions.json that holds the wording. */
export interface StoredWording {
  requirements: string[];
}
