import { isExtensionMap } from "../../core/capabilities.js";
import { type Entry, type Literal, scalarOf } from "./literal.js";

/** An object that code assigns to a key of `extensions`, and the names on the way to that. */
interface Assignment {
  path: string[];
  key: string;
  value: Literal;
}

/** A path has at most this many parts. */
const LONGEST_PATH = 8;

/** For each `capabilities.extensions["ID"] = {…}`, the entry that the same would be as JSON. */
export function assignedEntries(literals: Literal[]): Entry[] {
  return literals
    .flatMap(({ entries }) => entries)
    .flatMap((statement) => assignmentsIn(statement).map((assignment) => asEntry(assignment, statement)));
}

function assignmentsIn({ parts }: Entry): Assignment[] {
  return parts.flatMap((value, index) => {
    if (typeof value === "string" || value.kind !== "object" || parts[index - 1] !== "=") return [];
    const path = parts.slice(Math.max(0, index - 1 - LONGEST_PATH), index - 1).flatMap(stepsIn);
    const key = path.pop();
    return key !== undefined && isExtensionMap(path.pop()) ? { path, key, value } : [];
  });
}

/** `a.b` is two steps, and `["a.b"]` is one. */
function stepsIn(part: Literal | string): string[] {
  if (typeof part === "string") return part.match(/\w+/g) ?? [];
  const key = part.kind === "array" ? scalarOf(part.entries[0]) : undefined;
  return typeof key === "string" ? [key] : [];
}

function asEntry({ path, key, value }: Assignment, statement: Entry): Entry {
  // Joined, `server.capabilities` tells the side as `serverCapabilities` does.
  const holder: Entry = { ...statement, key: "extensions", parts: [...path, path.join("")] };
  const map: Literal = { ...value, entries: [], holder, comment: statement.comment };
  return { key, optional: false, parts: [value], parent: map, comment: "", line: value.line };
}
