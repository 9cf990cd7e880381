import { isMap, isScalar, parseDocument } from "yaml";
import { type Fallback, STAGES, type Stage } from "../../model/extension.js";
import { type Finding, finding } from "../../model/finding.js";
import { isJsonObject, type JsonObject } from "../../model/json.js";
import { findFrontMatter } from "../markdown/front-matter.js";
import { isTypoOf } from "../problems.js";
import { invalidFrontMatter } from "../rules/invalid-front-matter.js";

export interface Located<T> {
  value: T;
  line: number;
}

interface Values {
  extension: string;
  stage: Stage;
  fallback: Fallback["mode"];
  icons: JsonObject[];
  title: string;
}

export type FrontMatter = { [Key in keyof Values]?: Located<Values[Key]> };

/** For each key: its value, or undefined if it isn't what `expected` says. */
const KEYS: { [Key in keyof Values]: { expected?: string; read(value: unknown): Values[Key] | undefined } } = {
  extension: { expected: "an identifier, such as com.example/search", read: text },
  stage: { expected: `one of ${STAGES.join(", ")}`, read: (value) => oneOf(STAGES, value) },
  fallback: { expected: "core or reject", read: (value) => oneOf(["core", "reject"] as const, value) },
  icons: { expected: "a list of icons, each with a `src`", read: (value) => (isIconList(value) ? value : undefined) },
  title: { read: text },
};
const NAMES = Object.keys(KEYS) as (keyof Values)[];
const NAMES_EXTENSION = /^\W*extension\b/im;

/** Reads the keys of the declared form. Other keys belong to the documentation site, and are left alone. */
export function readFrontMatter(source: string, file: string, findings: Finding[]): FrontMatter {
  const found = findFrontMatter(source);
  const refuse = (line: number, message: string): void => {
    findings.push(finding(invalidFrontMatter, { file, line, message }));
  };
  if (!found) {
    if (/^---[ \t]*\n(?:.+\n){0,20}?extension:/i.test(source)) refuse(1, "The front matter has no closing `---` line.");
    return {};
  }
  const lineAt = (offset: number): number => found.firstLine + found.yaml.slice(0, offset).split("\n").length - 1;
  const declares = NAMES_EXTENSION.test(found.yaml);
  const yaml = parseDocument(found.yaml, { prettyErrors: false });
  const [error] = yaml.errors;
  if (error || !isMap(yaml.contents)) {
    const cause = error?.message ?? "expected lines of `key: value`, with a space after the colon";
    if (declares) refuse(lineAt(error?.pos[0] ?? 0), `The front matter is not valid YAML: ${cause}.`);
    return {};
  }

  const result: Record<string, Located<unknown>> = {};
  for (const pair of yaml.contents.items) {
    if (!isScalar(pair.key)) continue;
    const key = String(pair.key.value).toLowerCase();
    const name = NAMES.find((name) => name === key || isTypoOf(key, name));
    if (name === undefined) continue;
    const line = lineAt(pair.key.range[0]);
    const { expected, read } = KEYS[name];
    const value = read(plainValue(() => pair.value?.toJS(yaml)));
    if (key === name && value !== undefined) result[name] = { value, line };
    else if (expected === undefined) continue;
    else if (key !== name) {
      const meant = name === "extension" ? String(value).includes("/") : declares && value !== undefined;
      if (meant) refuse(line, `Unknown key \`${key}\`. Did you mean \`${name}\`?`);
    } else if (declares) refuse(line, `\`${name}\` must be ${expected}.`);
  }
  return result as FrontMatter;
}

/** The identifier in a document's front matter, without parsing the rest of it. */
export function declaredIdentifier(source: string): string | undefined {
  return readFrontMatter(source, "", []).extension?.value;
}

/** An alias that is dangling or expands without bound gives no value. */
function plainValue(convert: () => unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(convert()));
  } catch {
    return undefined;
  }
}

function text(value: unknown): string | undefined {
  return typeof value === "string" ? value.trim() : undefined;
}

function oneOf<T extends string>(choices: readonly T[], value: unknown): T | undefined {
  return choices.find((choice) => choice === text(value)?.toLowerCase());
}

function isIconList(value: unknown): value is JsonObject[] {
  return Array.isArray(value) && value.every((icon) => isJsonObject(icon) && typeof icon.src === "string");
}
