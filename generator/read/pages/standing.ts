import { findAdvertisements } from "../examples/capabilities.js";
import { readFences } from "../examples/fences.js";
import type { Identity } from "../identifier/identify.js";
import { isAboutNegotiation } from "../prose/scope.js";
import { isFrontPage } from "./nearby.js";

/** How firmly a document defines its extension, firmest first. Of several with one identifier, the firmest is the spec. */
const STANDINGS = [
  "declared",
  "stated and negotiated",
  "stated on the front page",
  "stated",
  "implied and negotiated",
  "implied",
  "guessed",
] as const;
export type Standing = (typeof STANDINGS)[number];

export function standingOf({ id, basis, outline }: Identity): Standing {
  if (basis === "declared" || basis === "guessed") return basis;
  const advertised = findAdvertisements(readFences(outline, new Set())).map((advertisement) => advertisement.id);
  const showsHandshake = outline.blocks.some(({ text, section }) => text === "" && isAboutNegotiation(section));
  if (advertised.includes(id) || showsHandshake) return `${basis} and negotiated`;
  return basis === "stated" && isFrontPage(outline.file, id) ? "stated on the front page" : basis;
}

export function isFirmer(standing: Standing, than: Standing): boolean {
  return STANDINGS.indexOf(standing) < STANDINGS.indexOf(than);
}
