import type { Extension } from "../../model/extension.js";
import type { Finding } from "../../model/finding.js";
import { placeKey, placesOf } from "./findings/fold.js";
import { Pairing } from "./matching/pair.js";

/** Lines with no blank one between them: a paragraph, a table, a list or a code block. */
type Chunk = { hash: number; place: string }[];

/** Two chunks with this share of their lines in common are one that was edited. */
const LEAST_SIMILARITY = 0.2;

/**
 * How many lines of an extension's documents changed without changing a wire fact: those in the paragraphs, tables
 * and code blocks that no finding is about. 0 against a package.
 */
export function countQuietLines(before: Extension, after: Extension, findings: Finding[]): number {
  const [old, now] = [chunksOf(before), chunksOf(after)];
  if (old.length === 0 || now.length === 0) return 0;
  const reported = new Set(findings.flatMap(placesOf).map(placeKey));
  const isLoud = (chunk: Chunk): boolean => chunk.some(({ place }) => reported.has(place));
  const { pairs, removed, added } = new Pairing(old, now)
    .byKey((chunk) => String([...hashesOf(chunk)]))
    .bySimilarity(hashesOf, LEAST_SIMILARITY);

  const edited = pairs.filter(({ after }) => !isLoud(after));
  const inEdited = edited.map(({ before, after }) => Math.max(linesOnlyIn(before, after), linesOnlyIn(after, before)));
  // What was replaced whole has no counterpart, so each new line is taken to stand for an old one.
  const quiet = [...added].filter((chunk) => !isLoud(chunk)).flat().length;
  const deleted = findings.length > 0 ? 0 : [...removed].flat().length;
  return inEdited.reduce((sum, count) => sum + count, Math.max(quiet, deleted));
}

function chunksOf({ inventory }: Extension): Chunk[] {
  const chunks: Chunk[] = [];
  for (const [file, hashes] of inventory.documents) {
    for (const [index, hash] of hashes.entries()) {
      if (hash !== 0 && !hashes[index - 1]) chunks.push([]);
      if (hash !== 0) chunks.at(-1)?.push({ hash, place: placeKey({ file, line: index + 1 }) });
    }
  }
  return chunks;
}

const hashSets = new WeakMap<Chunk, Set<string>>();

function hashesOf(chunk: Chunk): Set<string> {
  const hashes = hashSets.get(chunk) ?? new Set(chunk.map(({ hash }) => String(hash)));
  hashSets.set(chunk, hashes);
  return hashes;
}

function linesOnlyIn(chunk: Chunk, other: Chunk): number {
  return chunk.filter(({ hash }) => !hashesOf(other).has(String(hash))).length;
}
