import { ts } from "ts-morph";
import type { JsonObject } from "../../model/json.js";
import { defaultInText, valueInText } from "../fields/type-text.js";

/** The `description` and `default` that a declaration's comment gives: its JSDoc, else the comment after it. */
export function annotationsOf(node: ts.Node): JsonObject {
  const { text } = node.getSourceFile();
  const before = ts.getLeadingCommentRanges(text, node.pos)?.findLast(({ pos }) => text.startsWith("/**", pos));
  const range = before ?? ts.getTrailingCommentRanges(text, node.end)?.[0];
  if (!range) return {};
  const lines = text
    .slice(range.pos, range.end)
    .replace(/^\/[/*]+|\*\/$/g, "")
    .split("\n");
  const [prose = "", ...tags] = lines
    .map((line) => line.replace(/^\s*(?:\* ?)?/, "").trimEnd())
    .join("\n")
    .split(/(?:^|\s)@(?=[a-z]+\b)/);
  const description = prose.trim();
  const given = tags.map((tag) => /^default(?:Value)?\s+(.+)/.exec(tag)?.[1]).find((value) => value !== undefined);
  const inProse = ts.isPropertySignature(node) ? defaultInText(description.replace(/\s+/g, " ")) : undefined;
  const value = given === undefined ? inProse : valueInText(given);
  return { ...(description !== "" && { description }), ...(value !== undefined && { default: value }) };
}
