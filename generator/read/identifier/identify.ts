import { posix } from "node:path";
import { ask, type Context } from "../context.js";
import { configLines } from "../document-config.js";
import { type Advertisement, findAdvertisements } from "../examples/capabilities.js";
import { readFences } from "../examples/fences.js";
import { type Outline, sectionAt } from "../markdown/outline.js";
import type { Document } from "../open.js";
import { subjectOf } from "../prose/scope.js";
import { identifierSpans } from "../spans.js";
import { findAmendment } from "./amendment.js";
import type { Claim } from "./claim.js";
import { findClaims } from "./claims.js";
import { impliedClaims } from "./implied.js";
import { shareOfName } from "./names.js";
import { outlineOfPart, partsOf } from "./parts.js";
import { isNormative, isProposal, isRepositoryPage, trackOf } from "./role.js";

/** An extension that a document defines. */
export interface Identity {
  id: string;
  line: number;
  /** `declared` in front matter or the config, `stated` in so many words, or `implied` by a mention or an example. */
  basis: "declared" | "stated" | "implied";
  title: string | null;
  /** The document, without what is only about its other extensions. */
  outline: Outline;
}

/** Why a document defines no extension. */
export interface Unidentified {
  reason: string;
  /** It is about something else, and so no page of any spec either. */
  isApart: boolean;
}

const MOST_SHOWN = 5;

/** The extensions that a document defines. */
export function identify(context: Context, document: Document): Identity[] | Unidentified {
  const { front, configured, outline, title } = document;
  const id = configured.id ?? front.extension?.value;
  const declared = (id: string): Identity => {
    const line = id === front.extension?.value ? front.extension.line : firstLineWith(id, document);
    return { id, line, basis: "declared", title, outline };
  };
  if (id !== undefined && front.extension) return [declared(id)];

  const claims = findClaims(outline);
  const advertisements = findAdvertisements(readFences(outline, new Set()));
  const several = severalIn(document, claims, advertisements);
  if (id !== undefined) return [{ ...(several.find((part) => part.id === id) ?? declared(id)), basis: "declared" }];
  const isChosen = Object.keys(configured.extensions ?? {}).length > 1;
  if (several.length > 0 && (isChosen || !isRepositoryPage(outline, title ?? ""))) return several;
  return single(context, title, claims, advertisements);
}

function severalIn(document: Document, claims: Claim[], advertisements: Advertisement[]): Identity[] {
  const { outline, configured } = document;
  const shown = new Set(advertisements.map(({ id }) => id));
  const inConfig = Object.keys(configured.extensions ?? {}).map(
    (id): Claim => ({ id, line: firstLineWith(id, document), kind: "label" }),
  );
  // A table of extensions is a register of the document's own only in a spec that has no one identifier.
  const stated = new Set(claims.flatMap(({ id, kind }) => (kind === "mention" ? [] : id)));
  const isRegister = stated.size === 0 && isNormative(outline) && !isProposal(outline, document.title ?? "");
  const listed = [
    ...claims.filter(({ isListed, kind }) => isListed && (kind !== "mention" || isRegister)),
    ...inConfig,
  ];
  const isKnown = (id: string): boolean => shown.has(id) || listed.some((claim) => claim.id === id);
  const isHeading = ({ line }: Claim): boolean => sectionAt(outline, line)?.line === line;
  const firm = claims.filter((claim) => claim.kind !== "mention" || (isHeading(claim) && isKnown(claim.id)));
  const parts = partsOf(outline, firm, listed);
  return parts.map((part) => ({
    ...{ id: part.claim.id, line: part.claim.line, basis: "stated" },
    title: part.sections[0]?.title ?? document.title,
    outline: outlineOfPart(outline, part, parts),
  }));
}

function single(
  context: Context,
  title: string | null,
  claims: Claim[],
  shown: Advertisement[],
): Identity[] | Unidentified {
  const { outline, project } = context;
  const labels = claims.filter(({ kind }) => kind === "label");
  const stated = claims.filter(({ kind }) => kind !== "mention");
  const mentions = claims.filter(({ isListed }) => !isListed);
  const candidates =
    [labels, stated].find((tier) => tier.length > 0) ?? impliedClaims(outline, title ?? "", mentions, shown);
  const chosen = choose(candidates, `${title} ${posix.basename(outline.file)}`);
  const skipped = (why: string, isApart: boolean, id = "com.example/name"): Unidentified => ({
    reason: `${why} To read it as a spec, add to ${project.config.file}: ${configLines(project.config, outline.file, { id })}`,
    isApart,
  });

  if (isRepositoryPage(outline, title ?? "")) {
    return skipped("It describes a repository or its work, and is not a specification.", true, chosen?.id);
  }
  const amendment = findAmendment(outline, chosen?.id, stated.length > 0);
  if (amendment) return skipped(`It amends an extension that is defined elsewhere (line ${amendment.line}).`, true);
  if (chosen) {
    const { id, line } = chosen;
    const other = stated.find((claim) => claim.id !== id);
    if (other)
      ask(context, other.line, `The identifier is read as ${id} (line ${line}), but this line gives ${other.id}.`, {
        id,
      });
    return [{ id, line, basis: stated.length > 0 ? "stated" : "implied", title, outline }];
  }
  const [first] = candidates;
  if (first) {
    const ids = [...new Set(candidates.map(({ id }) => id))].slice(0, MOST_SHOWN).join(", ");
    ask(context, first.line, `It is unclear which of these the document defines: ${ids}.`, { id: first.id });
    return skipped("It names several extensions, and none as its own.", true, first.id);
  }
  const track = trackOf(outline);
  return track && !/^extension/i.test(track)
    ? skipped(`It is a proposal for the core protocol or its process (${track}).`, true)
    : skipped("It states no extension identifier.", false);
}

/** The one identifier among the claims, or the one whose name the title has most of, or else the longest such name. */
function choose(claims: Claim[], title: string): Claim | undefined {
  const firsts = [...new Map(claims.toReversed().map((claim) => [claim.id, claim])).values()];
  if (firsts.length <= 1) return firsts[0];
  const lengthOf = ({ id }: Claim): number => subjectOf(id).split(" ").length;
  const compare = (a: Claim, b: Claim): number =>
    shareOfName(b.id, title) - shareOfName(a.id, title) || lengthOf(b) - lengthOf(a);
  const [best, second] = firsts.filter(({ id }) => shareOfName(id, title) > 0).sort(compare);
  return best && second && compare(best, second) === 0 ? undefined : best;
}

function firstLineWith(id: string, { text }: Document): number {
  return text.slice(0, identifierSpans(text, id)[0]?.start ?? 0).split("\n").length;
}
