import { withStraightQuotes } from "../../examples/quotes.js";

/** Strings and comments, which stay as they are, or `...` that stands for something left out. */
const ELLIPSIS =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|([|:=<] *)?(?:\.\.\.(?![\w[({])|…)([,;]?)/g;
const IMPORT = /^import\s[^"'`;]{0,2000}["'][^"'\n]*["'];?/gm;

/** Makes a block parse as its author means it, and keeps its lines where they are. */
export function mended(text: string): string {
  // A block's imports lead nowhere. The names in them are the core's, or the document's own.
  const withoutImports = text.replace(IMPORT, (statement) => statement.replace(/[^\n]/g, ""));
  const code = withStraightQuotes(withoutImports);
  return code.replace(ELLIPSIS, (match, before: string | undefined, after: string | undefined) => {
    if (after === undefined) return match;
    if (before === undefined) return "/* ... */";
    return `${before.startsWith("|") ? "" : `${before}unknown`}${after}`;
  });
}
