import { isJsonObject, type Json, type JsonObject, listOf } from "../../model/json.js";
import type { Part } from "../../schema/fields.js";
import { childValue } from "../../schema/pointer.js";
import { branchesOf, fieldNamesOf, keywordsOf, requiredOf, type WireShape } from "../shapes/wire-shape.js";
import type { Random } from "./random.js";
import { plausibleNumber, plausibleString } from "./scalars.js";

export interface Sampling {
  random: Random;
  /** Whether optional fields get values too. */
  isFull: boolean;
}

/** What a value is wanted for. */
export interface Wish {
  parts: Part[];
  /** The name of the field that takes it. */
  name: string;
  /** A value to keep as much of as fits, such as a spec's abridged example. */
  like?: Json | undefined;
}

const DEEPEST_OPTIONAL = 3;
const DEEPEST = 16;
const MOST_STEPS = 3000;
const LONGEST = 10_000;

/** A whole params, result or settings object. */
export function sampleObject(shape: WireShape, sampling: Sampling, like?: Json): JsonObject | undefined {
  const parts = [shape.root, { node: { type: "object" }, pointer: "" }];
  const value = sample(shape, { parts, name: "", like }, sampling);
  return isJsonObject(value) ? value : undefined;
}

/**
 * A valid value that looks plausible, or undefined if none can be found. Each piece is first written as a person
 * might, and left to the solver where the validator refuses that.
 */
export function sample(shape: WireShape, wish: Wish, { random, isFull }: Sampling): Json | undefined {
  let steps = 0;

  function make({ parts: given, name, like }: Wish, depth: number): Json | undefined {
    const parts = shape.expand(given);
    if (like !== undefined && shape.accepts(like, parts)) return like;
    const { minLength = 0, minItems = 0 } = keywordsOf(parts);
    if (depth > DEEPEST || Math.max(Number(minLength), Number(minItems)) > LONGEST) return undefined;
    const written = write({ parts, name, like }, depth, new Set());
    return written === undefined ? shape.solve(parts) : written;
  }

  /** `chosen` holds the unions whose branch is among the parts already. */
  function write(wish: Wish, depth: number, chosen: ReadonlySet<JsonObject>): Json | undefined {
    if (++steps > MOST_STEPS) return undefined;
    const { parts, like } = wish;
    const fits = (value: Json | undefined): boolean => value !== undefined && shape.accepts(value, parts);
    const union = parts.find((part) => !chosen.has(part.node) && branchesOf(part).length > 0);
    if (!union) {
      const keywords = keywordsOf(parts);
      const stated = [
        keywords.const,
        ...listOf(keywords.examples),
        keywords.default ?? undefined,
        ...listOf(keywords.enum),
      ];
      const value = like === undefined || "const" in keywords ? stated.find(fits) : undefined;
      return value === undefined ? [ofType(wish, depth), ...stated].find(fits) : value;
    }
    for (const branch of likeliestFirst(branchesOf(union), like)) {
      const value = write(
        { ...wish, parts: shape.expand([...parts, branch]) },
        depth,
        new Set([...chosen, union.node]),
      );
      if (fits(value)) return value;
    }
    return undefined;
  }

  /** The branches that `like` is nearest to, and null last. */
  function likeliestFirst(branches: Part[], like: Json | undefined): Part[] {
    const distance = (branch: Part): number => {
      if (like === undefined) return branch.node.type === "null" ? 1 : 0;
      const issues = shape.issues(like, [branch]);
      return issues.some(({ pointer, message }) => pointer === "" && message.startsWith("must be"))
        ? Number.MAX_VALUE
        : issues.length;
    };
    return branches.toSorted((a, b) => distance(a) - distance(b));
  }

  function ofType(wish: Wish, depth: number): Json | undefined {
    const keywords = keywordsOf(wish.parts);
    const implied = fieldNamesOf(wish.parts).length > 0 ? "object" : "items" in keywords ? "array" : "string";
    const type = [keywords.type ?? implied].flat().find((type) => type !== "null");
    if (type === "object") return objectOf(wish, depth);
    if (type === "array") return arrayOf(wish, depth);
    if (type === "string") return plausibleString(keywords, wish.name, random);
    if (type === "boolean") return true;
    return type === undefined ? null : plausibleNumber(keywords, random);
  }

  function objectOf({ parts, like }: Wish, depth: number): JsonObject {
    const wantsAll = isFull && like === undefined && depth < DEEPEST_OPTIONAL;
    const optional = wantsAll ? fieldNamesOf(parts).filter((name) => name !== "_meta") : [];
    const names = new Set([...(isJsonObject(like) ? Object.keys(like) : optional), ...requiredOf(parts)]);
    const fields = [...names].flatMap((name): [string, Json][] => {
      const value = make({ parts: shape.child(parts, name), name, like: childValue(like, name) }, depth + 1);
      return value === undefined ? [] : [[name, value]];
    });
    const object = Object.fromEntries(fields);
    // Optional fields may exclude each other, and an example may have one that a closed shape lacks.
    if (shape.accepts(object, parts)) return object;
    return Object.fromEntries(fields.filter(([name]) => requiredOf(parts).includes(name)));
  }

  function arrayOf({ parts, name, like }: Wish, depth: number): Json[] {
    const { minItems = 0, maxItems = LONGEST, prefixItems } = keywordsOf(parts);
    const usual = Math.max(listOf(prefixItems).length, depth <= DEEPEST_OPTIONAL ? 1 : 0);
    const wanted = Array.isArray(like) ? like.length : usual;
    const length = Math.min(Math.max(wanted, Number(minItems)), Number(maxItems));
    const itemAt = (index: number): Json | undefined =>
      make({ parts: shape.child(parts, index), name, like: listOf(like)[index] }, depth + 1);
    return Array.from({ length }, (_, index) => itemAt(index)).filter((item) => item !== undefined);
  }

  return make(wish, 0);
}
