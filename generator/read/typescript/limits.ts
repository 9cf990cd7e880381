import { refuse } from "../../model/error.js";
import { LIMITS } from "../../model/limits.js";
import type { Place } from "../../model/place.js";
import { tooLarge } from "../../schema/rules/too-large.js";

/** For the blocks of one document, and for the source files of one extension. docs/sources.md lists them. */
export const TYPESCRIPT_LIMITS: Readonly<Record<"declarations" | "files" | "bytes" | "depth" | "parts", number>> = {
  declarations: 20_000,
  files: 200,
  bytes: 2 * 1024 * 1024,
  depth: LIMITS.schemaDepth,
  parts: LIMITS.schemaNodes,
};

const COMPLAINTS: Record<keyof typeof TYPESCRIPT_LIMITS, (limit: string) => string> = {
  declarations: (limit) => `The TypeScript declares more than ${limit} types.`,
  files: (limit) => `The TypeScript sources are more than ${limit} files.`,
  bytes: (limit) => `The TypeScript is longer than ${limit} characters.`,
  depth: (limit) => `This type is nested more than ${limit} levels deep, or never finishes expanding.`,
  parts: (limit) => `With this one, the types expand to more than ${limit} parts.`,
};

/** Refuses an amount that is past its limit. */
export function checkLimit(name: keyof typeof TYPESCRIPT_LIMITS, amount: number, where: () => Place): void {
  const limit = TYPESCRIPT_LIMITS[name];
  if (amount > limit) refuse(tooLarge, COMPLAINTS[name](limit.toLocaleString("en-US")), where());
}
