import type { Declaration } from "../../model/declarations.js";
import { isExactSource, type Shape, SOURCE_KINDS } from "../../model/shape.js";
import type { Body, Seen } from "../facts.js";

/** At least one fact about one thing, strongest first. */
export type Ranked<T> = [T, ...T[]];

export function rankOf({ authority }: Seen): number {
  return SOURCE_KINDS.indexOf(authority);
}

/** Facts of equal authority stay in the order in which they were found. */
export function strongestFirst<T extends Seen>(facts: T[]): T[] {
  return facts.toSorted((a, b) => rankOf(a) - rankOf(b));
}

/** The facts about each thing. A thing that its strongest fact drops is left out. */
export function rankedBy<T extends Seen & { isDropped?: boolean }>(
  facts: T[],
  keyOf: (fact: T) => string,
): Ranked<T>[] {
  const groups = new Map<string, Ranked<T>>();
  for (const fact of strongestFirst(facts)) {
    const group = groups.get(keyOf(fact));
    if (group) group.push(fact);
    else groups.set(keyOf(fact), [fact]);
  }
  return [...groups.values()].filter(([strongest]) => !strongest.isDropped);
}

/** What the strongest fact that speaks of `key` says. */
export function stated<T, Key extends keyof T>(facts: T[], key: Key): NonNullable<T[Key]> | null {
  return facts.find((fact) => fact[key] !== undefined)?.[key] ?? null;
}

/** The schema that the strongest fact with one gives, not yet linked. */
export function statedShape<Key extends string>(
  facts: (Seen & { [key in Key]?: Body | null | undefined })[],
  key: Key,
): Shape | null {
  const fact = facts.find((candidate) => candidate[key] !== undefined);
  const body = fact?.[key];
  return fact && body ? shapeFrom(body, fact) : null;
}

export function shapeFrom({ schema, file, line, locate }: Body, { authority }: Seen): Shape {
  return { schema, source: authority, isExact: isExactSource(authority), file, line, locate };
}

/** The config is no place to send a reader to, if a document speaks of the thing too. */
export function placed(facts: Ranked<Seen>): Declaration {
  const { file, line } = (facts.find(({ authority }) => authority !== "config") ?? facts[0]).span;
  return { file, line, origins: facts.map(({ span }) => span) };
}

/** The author wrote it for extgen, so that it needs no interpreting. */
export function isWrittenOut({ authority }: Seen): boolean {
  return authority === "config" || authority === "declared";
}

/** By line, and files in the order in which they first occur. */
export function inDocumentOrder<T extends Declaration>(declarations: T[]): T[] {
  const files = [...new Set(declarations.map(({ file }) => file))];
  return declarations.toSorted((a, b) => files.indexOf(a.file) - files.indexOf(b.file) || a.line - b.line);
}
