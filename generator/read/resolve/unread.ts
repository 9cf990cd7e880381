import { groupBy } from "../../model/collections.js";
import type { Unread } from "../../model/extension.js";
import { overlaps } from "../../model/place.js";
import { type Fact, factsOf } from "../facts.js";

/** The candidates that no other fact came from. */
export function resolveUnread(facts: Fact[]): Unread[] {
  const read = groupBy(
    facts.flatMap(({ kind, span }) => (kind === "candidate" ? [] : span)),
    ({ file }) => file,
  );
  return factsOf(facts, "candidate")
    .filter(({ span, isCertain }) => isCertain || !read.get(span.file)?.some((other) => overlaps(span, other)))
    .map(({ span: { file, line }, reason }) => ({ file, line, reason }));
}
