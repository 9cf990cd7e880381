import type { Json, JsonObject } from "../../model/json.js";
import { refTo } from "../../schema/refs.js";
import { constant, type Definitions, unionOf } from "../draft.js";
import { jsonOf, parseLiterals } from "../examples/literal.js";

const WORDS: [RegExp, string][] = [
  [/^(?:bool(?:ean)?|flag)s?$/i, "boolean"],
  [/^(?:(?:positive |non-?negative |unsigned )?(?:integer|u?int\d*))s?$/i, "integer"],
  [/^(?:(?:positive |non-?negative )?(?:number|float|double))s?$/i, "number"],
  [/^(?:(?:non-?empty |[\w-]+ )?string|str|text|ur[il]|date-?time|timestamp string)s?$/i, "string"],
  [/^(?:(?:json |empty )?object|map|dict(?:ionary)?|record)s?$|^\{.*\}$/i, "object"],
  [/^(?:array|list)s?$/i, "array"],
  [/^null$/, "null"],
];
const ARRAY =
  /^(?:(?:an? )?(?:non-?empty )?(?:array|list|set) of (.+)|(?:array|list) ?[<[(](.+)[>\])]|\((.+)\) ?\[\]|([^|]+)\[\]|\[([^|,]+)\]|(\w+) (?:array|list))$/i;
const MAP = /^(?:(?:record|map|dict|object) ?[<[] ?(?:string|str), ?(.+)[>\]]|map (?:of|from) strings? to (.+))$/i;
/** A quoted string, a bracketed part or any other character: the units between which a union can be split. */
const UNIT = /"[^"]*"|<[^<>]*>|\([^()]*\)|\{[^{}]*\}| or |./g;
const LONGEST = 1000;

/**
 * The schema of a type as tables and lists write it: `string[]`, `array of strings`, `"a" | "b"`, `integer (ms)`.
 * Undefined if the text is no type that can be told.
 */
export function typeInText(written: string, definitions: Definitions): JsonObject | undefined {
  const text = written.replaceAll("`", "").replaceAll("\\|", "|").trim().replace(/\?$/, "");
  if (text === "" || text.length > LONGEST) return undefined;
  const read = (inner: string | undefined): JsonObject | undefined => typeInText(inner ?? "", definitions);

  const [, choices] = /^(?:string )?(?:enum|one of):? ?[([]?([^)\]]+)[)\]]?$/i.exec(text) ?? [];
  if (choices)
    return unionOf(
      choices
        .split(/,? or |[,|]/)
        .map(
          (choice) =>
            read(choice.replace(/^\s*(\D[\w.-]*)\s*$/, '"$1"').replace(/^""|""$/g, '"')) ?? { type: "string" },
        ),
    );
  const [, ...element] = ARRAY.exec(text) ?? [];
  const options = splitUnion(text);
  if (options.length > 1 && element[0] === undefined) {
    const schemas = options.map(read);
    return schemas.every((schema) => schema !== undefined) ? unionOf(schemas) : undefined;
  }
  if (element.length > 0) {
    const items = read(element.find((part) => part !== undefined));
    return { type: "array", ...(items && { items }) };
  }
  const map = MAP.exec(text);
  if (map) {
    const values = read(map[1] ?? map[2]);
    return { type: "object", ...(values && { additionalProperties: values }) };
  }
  const name = text.replace(/ objects?$/, "");
  if (definitions.has(name)) return { $ref: refTo(name) };
  const type = WORDS.find(([pattern]) => pattern.test(text))?.[1];
  if (type) return { type };
  const value = valueInText(text);
  if (value !== undefined && typeof value !== "object") return constant(value);
  const [, beforeRemark] = /^([^(,]+?)(?: ?\(.*\)|,.*)$/.exec(text) ?? [];
  return beforeRemark === undefined ? undefined : read(beforeRemark);
}

/** The JSON value that a text is, with or without backticks. */
export function valueInText(text: string): Json | undefined {
  const [root] = parseLiterals(text.slice(0, LONGEST).replaceAll("`", ""), 1);
  return root?.entries.length === 1 && root.entries[0]?.key === undefined ? jsonOf(root.entries[0]) : undefined;
}

/** The default that a description states, as in "Defaults to `false`" or "Default: 30". */
export function defaultInText(text: string): Json | undefined {
  const stated = /\bdefaults?(?: value)?(?: is| to|:)? (`[^`]+`|"[^"]*"|\[[^\]]*\]|true|false|-?\d+(?:\.\d+)?\b)/i;
  return valueInText(stated.exec(text.slice(0, LONGEST))?.[1] ?? "");
}

function splitUnion(text: string): string[] {
  const options = [""];
  const listsStrings = text.startsWith('"');
  for (const [unit] of text.matchAll(UNIT)) {
    if (unit === "|" || unit === " or " || (listsStrings && (unit === "," || unit === "/"))) options.push("");
    else options[options.length - 1] += unit;
  }
  return options.filter((option) => option.trim() !== "");
}
