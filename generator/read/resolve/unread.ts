import { groupBy } from "../../model/collections.js";
import type { Unread } from "../../model/extension.js";
import { type Fact, factsOf } from "../facts.js";

const ABOUT_NO_SHAPE = new Set<Fact["kind"]>(["candidate", "owner", "fallback", "declared-by", "requires"]);

/** The candidates that no other fact came from, or that no other fact is about. */
export function resolveUnread(facts: Fact[]): Unread[] {
  const known = new Set(facts.flatMap(nameIn));
  const readLines = linesRead(facts);
  const unread: Unread[] = [];
  for (const { span, reason, about, isCertain } of factsOf(facts, "candidate")) {
    const { file, line, end } = span;
    const isRead =
      about === undefined
        ? readLines
            .get(file)
            ?.subarray(line, end + 1)
            .includes(1)
        : known.has(about);
    if (isCertain || !isRead) unread.push({ file, line, reason });
    if (about !== undefined) known.add(about);
  }
  return [...groupBy(unread, ({ file }) => file).values()].flatMap((inFile) => inFile.sort((a, b) => a.line - b.line));
}

function nameIn(fact: Fact): string[] {
  if (fact.kind === "method" || fact.kind === "owner") return [fact.name];
  if (fact.kind === "meta") return [fact.key];
  if (fact.kind === "error") return [String(fact.code)];
  return fact.kind === "addition" && fact.resultType !== null ? [fact.resultType] : [];
}

/** For each file, a 1 at each line that gave a fact. A name in passing doesn't make its line read. */
function linesRead(facts: Fact[]): Map<string, Uint8Array> {
  const isPassing = (fact: Fact): boolean =>
    ABOUT_NO_SHAPE.has(fact.kind) ||
    ("evidence" in fact && (fact.evidence === "named" || fact.evidence === "used") && !hasShape(fact));
  const spans = facts.flatMap((fact) => (isPassing(fact) ? [] : fact.span));
  return new Map(
    [...groupBy(spans, ({ file }) => file)].map(([file, inFile]) => {
      const lines = new Uint8Array(inFile.reduce((last, { end }) => Math.max(last, end), 0) + 1);
      for (const { line, end } of inFile) lines.fill(1, line, end + 1);
      return [file, lines];
    }),
  );
}

function hasShape(fact: Fact): boolean {
  return "body" in fact || "params" in fact || "result" in fact;
}
