import { refuse } from "../../model/error.js";
import { LIMITS } from "../../model/limits.js";
import type { Place } from "../../model/place.js";
import { tooLarge } from "../../schema/rules/too-large.js";

/** They hold for the blocks of one document, and for the source files of one extension. docs/sources.md lists them. */
const TYPESCRIPT_LIMITS = {
  declarations: [5_000, "The TypeScript declares more than LIMIT types."],
  files: [200, "The TypeScript sources are more than LIMIT files."],
  characters: [2_000_000, "The TypeScript is longer than LIMIT characters."],
  depth: [LIMITS.schemaDepth, "This type is nested more than LIMIT levels deep, or never finishes expanding."],
  ancestors: [256, "This type extends more than LIMIT others."],
  parts: [50_000, "With this declaration, the TypeScript expands to more than LIMIT parts."],
  work: [200_000, "With this declaration, the compiler has to work out more than LIMIT types."],
} as const;

export type Limit = "declarations" | "files" | "characters" | "depth" | "ancestors" | "parts" | "work";

/** Refuses an amount that is past its limit. */
export function checkLimit(name: Limit, amount: number, place: Place): void {
  const [limit, complaint] = TYPESCRIPT_LIMITS[name];
  if (amount > limit) refuse(tooLarge, complaint.replace("LIMIT", limit.toLocaleString("en-US")), place);
}

/** The compiler recurses, so nesting that no limit has counted yet ends here. */
export function withinStack<T>(place: Place, step: () => T): T {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return refuse(tooLarge, "The TypeScript here is nested too deeply, or never finishes expanding.", place);
  }
}
