import { CACHING, ENVELOPE } from "../../core/methods.js";
import { isJsonObject, type Json, type JsonObject } from "../../model/json.js";
import type { Place } from "../../model/place.js";
import type { SchemaIssue } from "../../schema/evaluate.js";
import type { Part } from "../../schema/fields.js";
import { childPointer } from "../../schema/pointer.js";
import { describeIssue } from "../describe.js";
import { type Path, pathOf, valueIn } from "../values/paths.js";
import { branchesOf, type WireShape } from "./wire-shape.js";

/** One way in which a value fails a spec's shape, at the line of the spec that says so. */
export interface Misfit extends Place {
  /** The place in the value, with `*` for any item, so that a fault in every item is one. */
  pointer: string;
  /** Such as `/limit must be of type integer, but is "5"`. */
  clause: string;
}

/** What the core protocol adds to any params or result. A closed shape need not list them. */
const ADDED_BY_CORE = [...ENVELOPE, ...CACHING];
const DEEPEST_UNION = 8;

/** How the params or the result of a message fail their shape. */
export function messageMisfits(shape: WireShape, message: JsonObject): Misfit[] {
  return misfitsOf(shape, withoutEnvelope(shape, message));
}

export function withoutEnvelope(shape: WireShape, message: JsonObject): JsonObject {
  const isOwn = (key: string): boolean => shape.fields.has(key) || !ADDED_BY_CORE.includes(key);
  return Object.fromEntries(Object.entries(message).filter(([key]) => isOwn(key)));
}

export function misfitsOf(shape: WireShape, value: Json): Misfit[] {
  function explain(start: Part[], base: string, depth: number): Misfit[] {
    const basePath = pathOf(value, base);
    return shape.issues(valueIn(value, basePath) ?? null, start).flatMap((issue) => {
      const pointer = base + issue.pointer;
      const path = pathOf(value, pointer);
      const parts = partsAlong(shape, start, path.slice(basePath.length));
      if (!issue.message.startsWith("must match one of") || depth === DEEPEST_UNION) {
        return misfit({ ...issue, pointer }, parts);
      }
      const nearest = nearestBranch(shape, parts, valueIn(value, path) ?? null);
      if ("branch" in nearest) return explain([nearest.branch], pointer, depth + 1);
      return misfit({ pointer: pointer + nearest.tag, message: "must be one of the spec's alternatives" }, parts);
    });
  }

  function misfit(issue: SchemaIssue, parts: Part[]): Misfit {
    const missing = /^must have the field ("(?:[^"\\]|\\.)*")/.exec(issue.message)?.[1];
    const field: string[] = missing ? [JSON.parse(missing)] : [];
    const [part] = partsAlong(shape, parts, field);
    const keys = pathOf(value, issue.pointer).map((key) => (typeof key === "number" ? "*" : key));
    const pointer = childPointer("", ...keys, ...field);
    return { ...shape.locate(part?.pointer ?? ""), pointer, clause: describeIssue(issue, value) };
  }

  return explain([shape.root], "", 0);
}

/** The parts for the place in a value, or for the nearest place above it that has any. */
function partsAlong(shape: WireShape, start: Part[], path: Path): Part[] {
  let parts = shape.expand(start);
  for (const key of path) {
    const inner = shape.child(parts, key);
    if (inner.length === 0) break;
    parts = inner;
  }
  return parts;
}

/** The alternative that a value was meant to be. If its type or tag suits none, where that tag is. */
function nearestBranch(shape: WireShape, parts: Part[], value: Json): { branch: Part } | { tag: string } {
  const isAboutTag = ({ pointer, message }: SchemaIssue): boolean =>
    pointer === ""
      ? message.startsWith("must be of type") || !isContainer(value)
      : /^must be (?:"|one of)/.test(message) && pointer.lastIndexOf("/") === 0;
  const judged = parts
    .flatMap(branchesOf)
    .map((branch) => ({ branch, issues: shape.issues(value, [branch]) }))
    .filter(({ issues }) => issues.length > 0)
    .sort((a, b) => a.issues.length - b.issues.length);
  const meant = judged.find(({ issues }) => !issues.some(isAboutTag));
  return meant ?? { tag: judged[0]?.issues.find(isAboutTag)?.pointer ?? "" };
}

function isContainer(value: Json): boolean {
  return isJsonObject(value) || Array.isArray(value);
}
