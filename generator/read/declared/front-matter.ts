import { DECLARERS, type DeclaredBy, type Fallback, STAGES, type Stage } from "../../model/extension.js";
import { type Finding, finding } from "../../model/finding.js";
import { identifierProblem } from "../../model/identifier.js";
import { isJsonObject, type JsonObject } from "../../model/json.js";
import { spanAt } from "../../model/place.js";
import type { Fact, Seen } from "../facts.js";
import { findFrontMatter } from "../markdown/front-matter.js";
import { isTypoOf } from "../problems.js";
import { invalidFrontMatter } from "../rules/invalid-front-matter.js";
import { parsePairs } from "./yaml.js";

interface Located<T> {
  value: T;
  line: number;
}

interface Values {
  extension: string;
  stage: Stage;
  fallback: Fallback["mode"];
  icons: JsonObject[];
  title: string;
  declaredBy: DeclaredBy;
  /** null if it has nothing like an identifier, and so is the documentation site's. */
  requires: string[] | null;
  constants: JsonObject;
}

export type FrontMatter = { [Key in keyof Values]?: Located<Values[Key]> };

/** For each key: its value, or undefined if it isn't what `expected` says. */
const KEYS: { [Key in keyof Values]: { expected?: string; read(value: unknown): Values[Key] | undefined } } = {
  extension: { expected: "an identifier, such as com.example/search", read: text },
  stage: { expected: `one of ${STAGES.join(", ")}`, read: (value) => oneOf(STAGES, value) },
  fallback: { expected: "core or reject", read: (value) => oneOf(["core", "reject"] as const, value) },
  icons: { expected: "a list of icons, each with a `src`", read: (value) => (isIconList(value) ? value : undefined) },
  title: { read: text },
  declaredBy: { expected: `one of ${DECLARERS.join(", ")}`, read: (value) => oneOf(DECLARERS, value) },
  requires: { expected: "a list of identifiers, such as [com.example/account]", read: identifiers },
  constants: { expected: "a map of names to values", read: (value) => (isJsonObject(value) ? value : undefined) },
};
const NAMES = Object.keys(KEYS) as (keyof Values)[];
const NO_DEPENDENCY = "`requires` has no identifier, such as com.example/account, and so gives no dependency.";
const UNCLOSED = /^---[ \t]*\n(?:.+\n){0,20}?extension:/i;
const NAMES_EXTENSION = /^\W*extension\b/im;

/** Reads the keys of the declared form. Other keys belong to the documentation site, and are left alone. */
export function readFrontMatter(source: string, file: string, findings: Finding[]): FrontMatter {
  const report = (line: number, message: string): void => {
    findings.push(finding(invalidFrontMatter, { file, line, message }));
  };
  const found = findFrontMatter(source);
  if (!found) {
    if (UNCLOSED.test(source)) report(1, "The front matter has no closing `---` line.");
    return {};
  }
  const declares = NAMES_EXTENSION.test(found.yaml);
  const pairs = parsePairs(found);
  if (!Array.isArray(pairs)) {
    if (declares) report(pairs.line, `The front matter is not valid YAML: ${pairs.cause}.`);
    return {};
  }

  const result: Record<string, Located<unknown>> = {};
  for (const { key: written, value: given, line } of pairs) {
    const key = written.toLowerCase();
    const name = NAMES.find((name) => name.toLowerCase() === key || isTypoOf(key, name.toLowerCase()));
    if (name === undefined) continue;
    const { expected, read } = KEYS[name];
    const value = read(given);
    if (key !== name.toLowerCase()) {
      // `page` and `extensions` are keys in their own right, so a near miss counts only if its value fits.
      const fits =
        name === "extension" ? String(value).includes("/") : declares && value !== undefined && value !== null;
      if (fits && expected) report(line, `Unknown key \`${written}\`. Did you mean \`${name}\`?`);
    } else if (value !== undefined) result[name] = { value, line };
    else if (declares && expected) report(line, `\`${name}\` must be ${expected}.`);
  }
  return result as FrontMatter;
}

/** What the front matter says about the extension, beside its identifier. */
export function frontMatterFacts(front: FrontMatter, file: string): Fact[] {
  const { extension, fallback, declaredBy, requires, constants } = front;
  const seen = ({ line }: Located<unknown>): Seen => ({ span: spanAt({ file, line }), authority: "declared" });
  const facts: Fact[] = [];
  if (fallback) facts.push({ kind: "fallback", mode: fallback.value, ...seen(fallback) });
  else if (extension) facts.push({ kind: "fallback", mode: "core", isDefault: true, ...seen(extension) });
  // Without `extension`, these keys may be the documentation site's.
  if (!extension) return facts;
  if (declaredBy) facts.push({ kind: "declared-by", declaredBy: declaredBy.value, ...seen(declaredBy) });
  if (requires?.value) facts.push({ kind: "requires", ids: requires.value, ...seen(requires) });
  else if (requires) facts.push({ kind: "candidate", reason: NO_DEPENDENCY, isCertain: true, ...seen(requires) });
  for (const [name, value] of Object.entries(constants?.value ?? {})) {
    facts.push({ kind: "constant", name, value, ...seen(constants ?? extension) });
  }
  return facts;
}

function text(value: unknown): string | undefined {
  return typeof value === "string" ? value.trim() : undefined;
}

function oneOf<T extends string>(choices: readonly T[], value: unknown): T | undefined {
  return choices.find((choice) => choice === text(value)?.toLowerCase());
}

function identifiers(value: unknown): string[] | null | undefined {
  // Many proposals list the numbers of other proposals under this key.
  if (!JSON.stringify(value ?? null).includes("/")) return Array.isArray(value) && value.length === 0 ? [] : null;
  const ids = [value].flat().map((item) => text(item) ?? "");
  return ids.some((id) => identifierProblem(id)) ? undefined : ids;
}

function isIconList(value: unknown): value is JsonObject[] {
  return Array.isArray(value) && value.every((icon) => isJsonObject(icon) && typeof icon.src === "string");
}
