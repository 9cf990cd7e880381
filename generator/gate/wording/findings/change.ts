import { createHash } from "node:crypto";
import type { Extension } from "../../../model/extension.js";
import { type Finding, finding, type Rule } from "../../../model/finding.js";
import type { Place } from "../../../model/place.js";
import { tokensOf } from "../../../read/wording/tokens.js";
import type { Versions } from "../versions/versions.js";

/** A finding about the wording, with what tells whether another is about the same edit. */
export interface Change extends Finding {
  /** Two changes with a cause in common are one edit. */
  causes: string[];
}

export interface Judgement {
  message: string;
  hint?: string;
  causes?: string[];
}

export function change(
  rule: Rule,
  { file, line }: Place,
  pointer: string,
  { causes = [], ...said }: Judgement,
): Change {
  return { ...finding(rule, { file, line, pointer, ...said }), causes };
}

export function namePointer(name: string): string {
  return `/names/${name}`;
}

/**
 * What a waiver calls a sentence. It follows from the words alone, so it outlasts reflowing and moving. Stored
 * waivers hold it, so it must stay as it is.
 */
export function sentencePointer(sentence: string, { old, now }: Versions): string {
  const identifiers = [old.extension.id, now.extension.id].sort((a, b) => b.length - a.length);
  const anonymous = identifiers.reduce((rest, id) => rest.replaceAll(id, "{the/identifier}"), sentence);
  const renamed = renamedTypes(old.extension, now.extension);
  const { tokens } = tokensOf(anonymous.replace(/\b[A-Z]\w+/g, (name) => (renamed.has(name) ? "{a/type}" : name)));
  return `/requirements/${digest(tokens.map(({ text, isKeyword }) => (isKeyword ? text : text.toLowerCase())).join(" "))}`;
}

export function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 8);
}

/** The types that only one version defines, if each version has some. */
function renamedTypes(before: Extension, after: Extension): Set<string> {
  const namesOf = ({ types }: Extension): Set<string> => new Set(types.map(({ name }) => name));
  const [old, now] = [namesOf(before), namesOf(after)];
  const [gone, come] = [[...old].filter((name) => !now.has(name)), [...now].filter((name) => !old.has(name))];
  return new Set(gone.length > 0 && come.length > 0 ? [...gone, ...come] : []);
}
