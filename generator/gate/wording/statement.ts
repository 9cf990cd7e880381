import { createHash } from "node:crypto";
import type { Requirement } from "../../model/requirement.js";
import { isMandatory } from "../../read/wording/keywords.js";
import { type Term, termsOf } from "./terms.js";

/** A requirement, prepared for comparison. */
export interface Statement extends Requirement {
  terms: Term[];
  /** Equal for two sentences that differ only in style. */
  wording: string;
  /** It holds a MUST or a MUST NOT. */
  mandatory: boolean;
}

/**
 * Each of `identifiers` reads as the same word, so that a successor may call itself by its own name. So does each
 * of `types`.
 */
export function statementOf(requirement: Requirement, identifiers: string[], types: ReadonlySet<string>): Statement {
  const longestFirst = identifiers.toSorted((a, b) => b.length - a.length);
  const text = longestFirst.reduce((rest, id) => rest.replaceAll(id, "{the/identifier}"), requirement.text);
  const terms = termsOf(text.replace(/\b[A-Z]\w+/g, (name) => (types.has(name) ? "{a/type}" : name)));
  return {
    ...requirement,
    terms,
    wording: terms.map(folded).join(" "),
    mandatory: terms.some((term) => term.kind === "keyword" && isMandatory(term.text)),
  };
}

/** Keywords stay in capitals, as "must" binds nobody. */
export function folded({ kind, text }: Term): string {
  return kind === "keyword" ? text : text.toLowerCase();
}

/** What a waiver names. It follows from the wording alone, so it outlasts reflowing and moving. */
export function pointerOf({ wording }: Statement): string {
  return `/requirements/${createHash("sha256").update(wording).digest("hex").slice(0, 8)}`;
}
