import type { Span } from "../../../model/place.js";
import type { Fact, Seen } from "../../facts.js";
import type { Recogniser } from "../../recogniser.js";
import type { Declared } from "../declared.js";

/** Where some declarations come from, and what else is known of their extension. */
export interface Origin {
  seen(span: Span): Seen;
  /** What the documents say. Empty while they are being read. */
  known: Fact[];
}

/** A recogniser of declarations, which reads a document's blocks and is also run on source and schema files. */
export interface TypeRecogniser extends Recogniser {
  find(declared: Declared, origin: Origin): Fact[];
}

export function inBlocks(span: Span): Seen {
  return { span, authority: "typescript" };
}

export function typeRecogniser(parts: Omit<TypeRecogniser, "recognise">): TypeRecogniser {
  return {
    ...parts,
    recognise: (page) => parts.find(page.types.declared, { seen: inBlocks, known: [] }),
  };
}

/** A TypeScript block, for a recogniser's examples. */
export function block(...lines: string[]): string {
  return ["```ts", ...lines, "```"].join("\n");
}
