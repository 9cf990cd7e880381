import { LIMITS } from "../../model/limits.js";
import { type Entry, type Literal, stringOf } from "./literal.js";
import { withStraightQuotes } from "./quotes.js";

const TOKEN =
  /\n|\/\/.*|#[ !].*|\/\*[\s\S]*?(?:\*\/|$)|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?|\[[A-Za-z_][\w.]*\](?=:)|\.\.\.|-?[\w$][\w$.+-]*|\S/g;

const AFTER_KEY = /[ \t]*(\?)?[ \t]*:/y;

const ELLIPSIS = /^["']?(?:\.\.\.|…)["']?$/;

/**
 * Finds the objects in what specs call an example: JSON, JSONC, a fragment with placeholders, a message in an HTTP
 * exchange, a JavaScript or Python literal, or a TypeScript type. Gives them outermost first, and never fails.
 */
export function parseLiterals(code: string, firstLine: number): Literal[] {
  const text = withStraightQuotes(code);
  const root: Literal = {
    kind: "object",
    entries: [],
    holder: undefined,
    comment: "",
    line: firstLine,
    start: 0,
    end: text.length,
    elided: false,
  };
  const literals = [root];
  let open = root;
  let depth = 0;
  let entry: Entry | undefined;
  let line = firstLine;
  let comment = "";
  const begin = (key?: string, optional = false): Entry => {
    const begun = { key, optional, parts: [], parent: open, comment, line };
    open.entries.push(begun);
    return begun;
  };

  const tokens = new RegExp(TOKEN);
  for (let match = tokens.exec(text); match && depth <= LIMITS.schemaDepth; match = tokens.exec(text)) {
    const [token] = match;
    if (/^(?:\n|\/[/*]|#.)/.test(token)) {
      line += token.split("\n").length - 1;
      if (token !== "\n") comment += `${token}\n`;
      else if (open === root && entry?.parts.length) entry = undefined;
      continue;
    }
    AFTER_KEY.lastIndex = tokens.lastIndex;
    const colon = open.kind === "object" && /^["'\w$]|^\[./.test(token) ? AFTER_KEY.exec(text) : null;
    if (token === "{" || token === "[") {
      entry ??= begin();
      const kind = token === "{" ? "object" : "array";
      open = { kind, entries: [], holder: entry, comment, line, start: match.index, end: text.length, elided: false };
      entry.parts.push(open);
      literals.push(open);
      entry = undefined;
      depth++;
    } else if ((token === "}" || token === "]") && open.holder) {
      open.end = tokens.lastIndex;
      entry = open.holder;
      open = entry.parent;
      depth--;
    } else if (token === "," || token === ";") entry = undefined;
    else if (ELLIPSIS.test(token) && (colon || entry?.key === undefined || entry.parts.length > 0)) {
      open.elided = true;
    } else if (colon) {
      tokens.lastIndex = AFTER_KEY.lastIndex;
      entry = begin(stringOf(token) ?? token, colon[1] !== undefined);
    } else {
      entry ??= begin();
      entry.parts.push(token);
    }
    comment = "";
  }
  return literals;
}
