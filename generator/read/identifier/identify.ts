import { posix } from "node:path";
import { finding } from "../../model/finding.js";
import { identifierProblem, nameOf } from "../../model/identifier.js";
import { ask, type Context } from "../context.js";
import { configLines } from "../document-config.js";
import type { Advertisement } from "../examples/capabilities.js";
import { holdersOf } from "../examples/literal.js";
import { LONGEST_CLUE, subjectOf, wordsOf } from "../prose/scope.js";
import { malformedExtensionKey } from "../rules/malformed-extension-key.js";
import { type Claim, findClaims, isIdentifierShaped } from "./claims.js";
import { findAmendment, isRepositoryPage, speaksAsExtension, trackOf } from "./role.js";

export interface Identity {
  id: string;
  line: number;
  /** `declared` in front matter or the config, `stated` in so many words, or `implied` by a mention or an example. */
  basis: "declared" | "stated" | "implied";
}

const DEPENDENCY = /\b(?:builds? (?:up)?on|depends? on|requires?|on top of|also support|co-negotiat\w+|layers?)\b/i;

/** The extension that a document's prose and examples define, or the reason why they define none. */
export function identify(context: Context, advertisements: Advertisement[], title: string): Identity | string {
  const { outline, project } = context;
  const claims = findClaims(outline);
  const stated = (["label", "sentence"] as const).flatMap((kind) => claims.filter((claim) => claim.kind === kind));
  const candidates =
    stated.length > 0
      ? stated.filter(({ kind }) => kind === stated[0]?.kind)
      : impliedClaims(context, claims, advertisements, title);
  const chosen = choose(candidates, `${title} ${posix.basename(outline.file)}`);
  const unless = (id = "com.example/name"): string =>
    `To read it as a spec, add to ${project.config.file}: ${configLines(project.config, outline.file, { id })}`;

  if (isRepositoryPage(outline, title))
    return `It describes a repository or its work, and is not a specification. ${unless(chosen?.id)}`;
  const amendment = findAmendment(outline, chosen?.id);
  if (amendment) return `It amends an extension that is defined elsewhere (line ${amendment.line}). ${unless()}`;
  const [first] = candidates;
  if (chosen) {
    const other = stated.find(({ id }) => id !== chosen.id);
    if (other)
      ask(
        context,
        other.line,
        `The identifier is read as ${chosen.id} (line ${chosen.line}), but this line gives ${other.id}.`,
        { id: chosen.id },
      );
    return { id: chosen.id, line: chosen.line, basis: stated.length > 0 ? "stated" : "implied" };
  }
  if (first) {
    const ids = [...new Set(candidates.map(({ id }) => id))].slice(0, 5).join(", ");
    ask(context, first.line, `It is unclear which of these the document defines: ${ids}.`, { id: first.id });
    return `It names several extensions, and none as its own. ${unless(first.id)}`;
  }
  const track = trackOf(outline);
  if (track && !/^extension/i.test(track))
    return `It is a proposal for the core protocol or its process (${track}). ${unless()}`;
  return `It states no extension identifier. ${unless()}`;
}

/** Without a statement, a document that speaks as a spec defines what it introduces or advertises. */
function impliedClaims({ outline }: Context, claims: Claim[], advertisements: Advertisement[], title: string): Claim[] {
  const advertised = advertisements
    .filter(({ id, entry }) => isIdentifierShaped(id) && holdersOf(entry)[0]?.key === "extensions")
    .map(({ id, entry }): Claim => ({ id, line: entry.line, kind: "mention" }));
  const shown = new Set(advertised.map(({ id }) => id));
  const titleWords = new Set(wordsOf(title));
  const isNamed = ({ id }: Claim): boolean => wordsOf(nameOf(id)).every((word) => titleWords.has(word));
  const introduced = claims.filter(({ id }) => shown.has(id));
  // "Ledger" is the title of the extension; "Ledgers as Resources" is that of a proposal that uses it.
  const isTitle = ({ id }: Claim): boolean => subjectOfTitle(title) === subjectOf(id);
  // A core proposal shows other extensions' examples, so there it takes more.
  const isEvident = trackOf(outline)
    ? introduced.some(isNamed)
    : advertised.some(isTitle) || (introduced.length > 0 && shown.size === 1);
  if (!isEvident && !speaksAsExtension(outline, title, advertised.some(isNamed))) return [];

  const needed = new Set(
    outline.blocks.flatMap(({ sentences }) =>
      sentences.flatMap(({ text }) =>
        text
          .slice(0, LONGEST_CLUE)
          .split(DEPENDENCY)
          .slice(1)
          .flatMap((rest) => /`([^`]+)`/.exec(rest.slice(0, 120))?.[1] ?? []),
      ),
    ),
  );
  const own = (claim: Claim): boolean => isNamed(claim) || !needed.has(claim.id);
  const mentioned = claims.filter((claim) => own(claim) && (shown.has(claim.id) || isNamed(claim) || shown.size === 0));
  return mentioned.length > 0 ? mentioned : advertised.filter(own);
}

function subjectOfTitle(title: string): string {
  const [main = ""] = title.replace(/^SEP[\w-]*: /i, "").split(/: | [-–—(]/);
  return wordsOf(main)
    .filter((word) => !/^(?:mcp|the|for|over|in|extension|spec|specification)$/.test(word))
    .join(" ");
}

/** The one identifier among the claims, or the one whose name the title has most of. */
function choose(claims: Claim[], title: string): Claim | undefined {
  const firsts = [...new Map(claims.toReversed().map((claim) => [claim.id, claim])).values()];
  if (firsts.length <= 1) return firsts[0];
  const titleWords = new Set(wordsOf(title));
  const [best, second] = firsts
    .map((claim) => ({
      claim,
      score: wordsOf(nameOf(claim.id)).reduce((sum, word) => sum + (titleWords.has(word) ? 1 : -0.25), 0),
    }))
    .sort((a, b) => b.score - a.score);
  return best && second && best.score > Math.max(second.score, 0) ? best.claim : undefined;
}

export function reportMalformedKeys({ outline, findings }: Context, advertisements: Advertisement[]): void {
  for (const { id, entry } of advertisements) {
    const problem = identifierProblem(id);
    const isPlaceholder = /[{<]|\.\.\.|^\/\/|^[A-Z_]+$/.test(id);
    if (problem === undefined || isPlaceholder || entry.parent.holder?.key !== "extensions") continue;
    const message = `The key ${JSON.stringify(id)} under \`extensions\` is not an identifier: ${problem}.`;
    findings.push(finding(malformedExtensionKey, { file: outline.file, line: entry.line, message }));
  }
}
