import { CORE_METHODS, FORMER_CORE_METHODS, kindByName, namespaceOf } from "../../core/methods.js";
import { groupBy } from "../../model/collections.js";
import type { Side } from "../../model/declarations.js";
import { spanAt } from "../../model/place.js";
import type { MethodFact } from "../facts.js";
import { isIdentifierShaped } from "../identifier/claims.js";
import type { Outline } from "../markdown/outline.js";
import type { Page } from "../page.js";
import { codeSpans, subjectOf, titlesOf, wordsOf } from "../prose/scope.js";
import { findMentions, type Mention } from "./mentions.js";
import { methodShapes } from "./shapes.js";

const CORE_STEMS = new Set([...CORE_METHODS].map(stemOf));
const CORE_NAMESPACES = new Set([...CORE_METHODS].map(namespaceOf));

/** The methods and notifications that the extension adds, as opposed to those of the core and other extensions. */
export function readMethods(page: Page): MethodFact[] {
  const mentions = findMentions(page.outline, page.fences);
  const shapesOf = methodShapes(page, mentions);
  return ownMentions(page.outline, mentions, page.id).flatMap(([name, group]): MethodFact[] => {
    const ranked = group.toSorted((a, b) => rank(a) - rank(b));
    const kind = kindByName(name) ?? ranked.find(({ kind }) => kind)?.kind ?? "request";
    const from = ranked.map(senderOf).find((side) => side !== undefined);
    const span = spanAt({ file: page.outline.file, line: ranked[0]?.line ?? 1 });
    return [{ kind: "method", name, messageKind: kind, from, span, authority: "list" }, ...shapesOf(name, span)];
  });
}

function ownMentions(outline: Outline, mentions: Mention[], id: string): [name: string, Mention[]][] {
  const own = subjectOf(id);
  const others = new Set(otherExtensions(outline, id).map(subjectOf));
  const subject = (method: string): string => wordsOf(namespaceOf(method)).join(" ");
  const isShown = (group: Mention[]): boolean => group.some(({ weight }) => weight !== "uses");
  const candidates = [...groupBy(mentions, ({ name }) => name)].filter(([name, group]) => {
    if (name === id || CORE_STEMS.has(stemOf(name))) return false;
    if (FORMER_CORE_METHODS.has(name)) return subject(name) === own && isShown(group);
    return subject(name) === own || !others.has(subject(name)) || group.some(({ weight }) => weight === "introduces");
  });

  // Running text alone is enough for a method in the extension's own namespace, unless it misspells another.
  const shown = candidates.flatMap(([name, group]) => (isShown(group) ? name : []));
  const namespaces = new Set([own, ...shown.filter((name) => !CORE_NAMESPACES.has(namespaceOf(name))).map(subject)]);
  const stems = new Set(shown.map(stemOf));
  return candidates.filter(
    ([name, group]) =>
      isShown(group) ||
      (namespaces.has(subject(name)) && !stems.has(stemOf(name)) && !group.some(({ retires }) => retires)),
  );
}

/** The same for spellings that drift apart in prose, such as `x/size-change` and `x/notifications/size_changed`. */
function stemOf(method: string): string {
  return method
    .replace("notifications/", "")
    .replace(/[_-]/g, "")
    .replace(/(?<=change)d$|s(?=\/|$)/g, "")
    .toLowerCase();
}

/** A message says most about its method, and running text least. */
function rank({ message, weight }: Mention): number {
  return message ? 0 : ["shows", "introduces", "uses"].indexOf(weight) + 1;
}

function senderOf({ words, block, weight }: Mention): Side | undefined {
  const text = [words, ...(weight === "uses" ? [] : titlesOf(block.section))].join("\n");
  const [, from = "", to = ""] = /\b(client|server)[ -]?(?:→|->|to)[ -]?(client|server)\b/i.exec(text) ?? [];
  if (from.toLowerCase() === to.toLowerCase()) return undefined;
  return from.toLowerCase() === "client" ? "client" : "server";
}

/** The identifiers that the text calls extensions. Others, such as `_meta` keys, own no methods. */
function otherExtensions({ blocks }: Outline, id: string): string[] {
  return blocks
    .flatMap(({ sentences }) =>
      sentences.flatMap(({ text }) => (/extension/i.test(text) && !text.includes("_meta") ? codeSpans(text) : [])),
    )
    .filter((span) => span !== id && isIdentifierShaped(span));
}
