import type { Advertisement } from "../examples/capabilities.js";
import { sectionAt } from "../markdown/sections.js";
import type { Document } from "../open.js";
import { firstLineWith } from "../spans.js";
import type { Claim } from "./claim.js";
import type { Identity } from "./identify.js";
import { outlineOfPart, partsOf } from "./parts.js";
import { isNormative, isProposal } from "./role.js";

/** The extensions of a document that defines more than one; none for any other document. */
export function severalIn(document: Document, claims: Claim[], advertisements: Advertisement[]): Identity[] {
  const { outline, configured } = document;
  const inConfig = Object.keys(configured.extensions ?? {}).map(
    (id): Claim => ({ id, line: firstLineWith(document.text, id), kind: "label" }),
  );
  // A table of extensions is a register of the document's own only in a spec that has no one identifier.
  const stated = new Set(claims.flatMap(({ id, kind }) => (kind === "mention" ? [] : id)));
  const isRegister = stated.size === 0 && isNormative(outline) && !isProposal(outline, document.title ?? "");
  const listed = [
    ...claims.filter(({ isListed, kind }) => isListed && (kind !== "mention" || isRegister)),
    ...inConfig,
  ];
  // A heading may as well name a `_meta` key, so it counts only for what is advertised or listed.
  const known = new Set([...advertisements, ...listed].map(({ id }) => id));
  const isHeading = ({ line }: Claim): boolean => sectionAt(outline, line)?.line === line;
  const firm = claims.filter((claim) => claim.kind !== "mention" || (isHeading(claim) && known.has(claim.id)));
  const parts = partsOf(outline, firm, listed);
  return parts.map((part) => ({
    id: part.claim.id,
    line: part.claim.line,
    basis: "stated",
    title: part.sections[0]?.title ?? document.title,
    outline: outlineOfPart(outline, part, parts),
  }));
}
