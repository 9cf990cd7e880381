import { printParseErrorCode, visit } from "jsonc-parser";
import { refuse } from "../model/error.js";
import { type Json, type JsonObject, setOwn } from "../model/json.js";
import { LIMITS } from "../model/limits.js";
import type { Place } from "../model/place.js";
import { childValue, pointerKeys } from "./pointer.js";
import { invalidJson } from "./rules/invalid-json.js";
import { tooLarge } from "./rules/too-large.js";

/** Parsed JSON that remembers its lines. */
export interface JsonSource {
  file: string;
  value: Json;
  /** The place of a JSON Pointer, or of its nearest ancestor that exists. */
  locate(pointer: string): Place;
}

const CAUSES: Record<string, string> = {
  InvalidSymbol: "unexpected text (keys and strings need straight double quotes)",
  PropertyNameExpected: "a key in double quotes is expected",
  ValueExpected: "a value is expected",
  ColonExpected: "a colon is expected",
  CommaExpected: "a comma is missing before this",
  CloseBraceExpected: "a closing } is missing",
  CloseBracketExpected: "a closing ] is missing",
  EndOfFileExpected: "there is more text after the value",
  UnexpectedEndOfString: "a string is not closed",
  UnexpectedEndOfComment: "a comment is not closed",
  InvalidEscapeCharacter: "a string has an unknown escape (write a backslash as \\\\)",
  InvalidCharacter: "a string holds a tab or another control character",
};

/** A schema takes up to two levels of JSON for each of its own. */
const MAX_DEPTH = 2 * LIMITS.schemaDepth + 2;

/** Parses JSON with comments and trailing commas. `firstLine` is where `text` starts in `file`. */
export function parseJson(text: string, file: string, firstLine = 1): JsonSource {
  const place = (line: number): Place => ({ file, line: firstLine + line });
  const top: Json[] = [];
  const lines = new Map<Json | undefined, Map<string, number>>([[top, new Map()]]);
  const open: (Json[] | JsonObject)[] = [top];
  let key = "";

  const add = (value: Json, line: number): void => {
    const parent = open.at(-1) ?? top;
    if (Array.isArray(parent)) lines.get(parent)?.set(String(parent.push(value) - 1), line);
    else setOwn(parent, key, value);
  };
  const begin = (container: Json[] | JsonObject, line: number): void => {
    if (open.length > MAX_DEPTH) refuse(tooLarge, `JSON is nested more than ${MAX_DEPTH} deep.`, place(line));
    add(container, line);
    open.push(container);
    lines.set(container, new Map());
  };
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line) => begin({}, line),
      onArrayBegin: (_offset, _length, line) => begin([], line),
      onObjectEnd: () => open.pop(),
      onArrayEnd: () => open.pop(),
      onObjectProperty(name, _offset, _length, line) {
        const keys = lines.get(open.at(-1));
        if (keys?.has(name)) refuse(invalidJson, `The key ${JSON.stringify(name)} is given twice.`, place(line));
        keys?.set(name, line);
        key = name;
      },
      onLiteralValue(value, _offset, _length, line) {
        if (Math.abs(value) === Infinity && typeof value === "number") {
          refuse(invalidJson, "This number is too large for JSON.", place(line));
        }
        add(value, line);
      },
      onError(code, _offset, _length, line, column) {
        const name = printParseErrorCode(code);
        const cause = CAUSES[name] ?? name.replace(/\B(?=[A-Z])/g, " ").toLowerCase();
        refuse(invalidJson, `Broken JSON at column ${column + 1}: ${cause}.`, place(line));
      },
    },
    { allowTrailingComma: true },
  );

  const locate = (pointer: string): Place => {
    let value: Json | undefined = top;
    let line = 0;
    for (const step of ["0", ...pointerKeys(pointer)]) {
      line = lines.get(value)?.get(step) ?? line;
      value = childValue(value, step);
    }
    return place(line);
  };
  return { file, value: top[0] ?? null, locate };
}
