import { posix } from "node:path";
import { ask, type Context } from "../context.js";
import { configLines } from "../document-config.js";
import { type Advertisement, findAdvertisements } from "../examples/capabilities.js";
import { readFences } from "../examples/fences.js";
import type { Outline } from "../markdown/outline.js";
import type { Document } from "../open.js";
import { shareOfName, subjectOf } from "../prose/names.js";
import { firstLineWith } from "../spans.js";
import { findAmendment } from "./amendment.js";
import { type Claim, firstOfEach } from "./claim.js";
import { findClaims } from "./claims.js";
import { likelyIdentifier } from "./first-named.js";
import { claimIn, impliedClaims, isUnderExtensions } from "./implied.js";
import { malformedKeys } from "./malformed-keys.js";
import { withoutBystanders } from "./prominence.js";
import { isRepositoryPage, trackOf } from "./role.js";
import { severalIn } from "./several.js";
import { isIdentifierShaped, mayBeIdentifier } from "./shape.js";
import { vendorClaims } from "./sole.js";

/** An extension that a document defines. */
export interface Identity {
  id: string;
  line: number;
  /**
   * `declared` in front matter or the config, `stated` in so many words, `implied` by a mention or an example in a
   * document that speaks as a spec, or `guessed` in one that doesn't.
   */
  basis: "declared" | "stated" | "implied" | "guessed";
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
    const line = id === front.extension?.value ? front.extension.line : firstLineWith(document.text, id);
    return { id, line, basis: "declared", title, outline };
  };
  if (id !== undefined && front.extension) return [declared(id)];

  const advertisements = findAdvertisements(readFences(outline, new Set()));
  const claims = withoutLookalikes(findClaims(outline), advertisements);
  const several = severalIn(document, claims, advertisements);
  if (id !== undefined) return [{ ...(several.find((part) => part.id === id) ?? declared(id)), basis: "declared" }];
  const isChosen = Object.keys(configured.extensions ?? {}).length > 1;
  if (several.length > 0 && (isChosen || !isRepositoryPage(outline, title ?? ""))) return several;
  return single(context, title, claims, withoutBystanders(advertisements, outline));
}

/** Other formats have extensions too. So where examples show capabilities, a name with no domain must be among them. */
function withoutLookalikes(claims: Claim[], advertisements: Advertisement[]): Claim[] {
  const shown = new Set(advertisements.map(({ id }) => id));
  const isDoubtful = ({ id, kind }: Claim): boolean =>
    kind !== "label" && mayBeIdentifier(id) && !isIdentifierShaped(id);
  return claims.filter((claim) => !isDoubtful(claim) || shown.size === 0 || shown.has(claim.id));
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
  const firm = [labels, stated].find((tier) => tier.length > 0) ?? impliedClaims(outline, title ?? "", mentions, shown);
  const candidates = firm.length > 0 ? firm : vendorClaims(outline, title ?? "", mentions, shown);
  const chosen = choose(candidates, title ?? "", posix.basename(outline.file));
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
    const message = `The identifier is read as ${id} (line ${line}), but this line gives ${other?.id}.`;
    if (other) ask(context, other.line, message, { id });
    return [
      { id, line, basis: stated.length > 0 ? "stated" : firm.length > 0 ? "implied" : "guessed", title, outline },
    ];
  }
  const [first] = candidates;
  if (first) {
    const ids = [...new Set(candidates.map(({ id }) => id))].slice(0, MOST_SHOWN).join(", ");
    ask(context, first.line, `It is unclear which of these the document defines: ${ids}.`, { id: first.id });
    return skipped("It names several extensions, and none as its own.", true, first.id);
  }
  const [malformed] = malformedKeys(shown.filter(isUnderExtensions));
  const fault = malformed ? ` Line ${malformed.line}: ${malformed.message}` : "";
  const track = trackOf(outline);
  if (track && !/^extension/i.test(track)) {
    return skipped(`It is a proposal for the core protocol or its process (${track}).${fault}`, true);
  }
  const named = [...shown.filter(({ id }) => isIdentifierShaped(id)).map(claimIn), ...claims][0];
  return named
    ? skipped(`It names ${named.id} (line ${named.line}), but not as an extension that it defines.`, false, named.id)
    : skipped(`It states no extension identifier.${fault}`, false, likelyIdentifier(outline));
}

/** The one identifier among the claims, or the one whose name the title and the file's name have most of. */
function choose(claims: Claim[], heading: string, file: string): Claim | undefined {
  const firsts = firstOfEach(claims);
  if (firsts.length <= 1) return firsts[0];
  const title = `${heading} ${file}`;
  const lengthOf = ({ id }: Claim): number => subjectOf(id).split(" ").length;
  const compare = (a: Claim, b: Claim): number =>
    Number(shareOfName(b.id, heading) > 0) - Number(shareOfName(a.id, heading) > 0) ||
    shareOfName(b.id, title) - shareOfName(a.id, title) ||
    lengthOf(b) - lengthOf(a) ||
    shareOfName(b.id, file) - shareOfName(a.id, file);
  const [best, second] = firsts.filter(({ id }) => shareOfName(id, title) > 0).sort(compare);
  return best && second && compare(best, second) === 0 ? undefined : best;
}
