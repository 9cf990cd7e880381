import { groupBy } from "../../model/collections.js";
import { lineOf, type Outline, outlineOf, type Section } from "../markdown/outline.js";
import { sectionAt } from "../markdown/sections.js";
import { shareOfName } from "../prose/names.js";
import { titlesOf } from "../prose/scope.js";
import { RELATION } from "../words/identifier.js";
import type { Claim } from "./claim.js";

/** One of several extensions in a document, and the sections that are about it alone. */
export interface Part {
  claim: Claim;
  sections: Section[];
}

/** A document with more identifiers than this is a directory of extensions. */
const MOST_PARTS = 64;
/** The parts are told apart by the first claims alone, since each is weighed against all the others. */
const MOST_CLAIMS = 1000;

/**
 * The extensions that a document defines side by side, or none if it isn't that kind of document.
 * `listed`: those that a label or the config names together. `claims`: the firm ones.
 */
export function partsOf(outline: Outline, claims: Claim[], listed: Claim[]): Part[] {
  const inLists = new Set(claims.flatMap(({ isListed, line }) => (isListed ? line : [])));
  const own = claims
    .slice(0, MOST_CLAIMS)
    .filter(({ line }) => !inLists.has(line) && !isOnRelation(sectionAt(outline, line)));
  const byId = groupBy([...own, ...listed], ({ id }) => id);
  if (byId.size < 2 || byId.size > MOST_PARTS) return [];
  const parts = [...byId].map(([id, [claim]]): Part => {
    const others = own.filter((other) => other.id !== id);
    const homes = own
      .filter((it) => it.id === id)
      .flatMap(({ line }) => widestWithout(sectionAt(outline, line), others));
    return { claim: claim as Claim, sections: homes.length > 0 ? homes : namedAfter(id, outline, [...byId.keys()]) };
  });
  if (new Set(listed.map(({ id }) => id)).size > 1)
    return parts.filter(({ claim }) => listed.some(({ id }) => id === claim.id));

  const areApart = parts.every(({ claim, sections }) => sections.some((section) => holds(section, claim)));
  // Else one may be the spec's own, and the other one that it only describes.
  const areAlike =
    parts.every(({ claim }) => !claim.isByName) ||
    parts.every(({ claim, sections }) => sections.some(({ title }) => shareOfName(claim.id, title) > 0));
  return areApart && areAlike ? parts : [];
}

/** The document without the sections of the other extensions. What stands in none of them is shared. */
export function outlineOfPart(outline: Outline, part: Part, all: Part[]): Outline {
  const lines = [...outline.lines];
  const isForeign = new Array<boolean>(lines.length).fill(false);
  for (const { line, end } of all.filter((other) => other !== part).flatMap(({ sections }) => sections)) {
    lines.fill("", line - 1, end - 1);
    isForeign.fill(true, line - 1, end - 1);
  }
  const children = outline.root.children.filter((node) => node.type === "definition" || !isForeign[lineOf(node) - 1]);
  return outlineOf({ type: "root", children }, lines.join("\n"), outline.file);
}

function holds({ line, end }: Section, claim: Claim): boolean {
  return line <= claim.line && claim.line < end;
}

/** The outermost section around `section` in which no other extension is named. */
function widestWithout(section: Section | undefined, others: Claim[]): Section[] {
  if (!section?.parent || others.some((claim) => holds(section, claim))) return [];
  const wider = widestWithout(section.parent, others);
  return wider.length > 0 ? wider : [section];
}

/** The sections whose titles have the whole name of this extension, and of no other. */
function namedAfter(id: string, { sections }: Outline, ids: string[]): Section[] {
  return sections.filter(
    (section) =>
      titlesOf(section).length > 0 &&
      ids.every((other) => (shareOfName(other, section.title) === 1) === (other === id)),
  );
}

function isOnRelation(section: Section | undefined): boolean {
  return section !== undefined && titlesOf(section).some((title) => RELATION.areIn(title));
}
