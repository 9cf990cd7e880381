import { plainType, type StructLine } from "./struct.js";

const ATTRIBUTE = /^\s*#\[/;
const COMMENT = /^\s*\/\//;
const START = /^(?:pub )?struct ([A-Z]\w*) \{\s*(?:\/\/.*)?$/;
const MEMBER = /^\s+(?:pub )?(?:r#)?([a-z]\w*): ([^/]{1,200}?),?\s*(?:\/\/.*)?$/;
const STYLES: Record<string, (name: string) => string> = {
  snake_case: (name) => name,
  camelCase: (name) => name.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase()),
  "kebab-case": (name) => name.replaceAll("_", "-"),
};

/** The structs that derive serde's traits. A flattened member is left out, and so is a struct in a rarer style of names. */
export function rustStructs(rows: string[]): StructLine[] {
  const lines: StructLine[] = [];
  let attributes = "";
  /** Those of the struct that the row is in. */
  let outer: string | undefined;
  for (const [row, text] of rows.entries()) {
    if (ATTRIBUTE.test(text)) attributes += text;
    if (ATTRIBUTE.test(text) || COMMENT.test(text)) continue;
    const [, name] = START.exec(text) ?? [];
    if (name && /(?:Des|S)erialize/.test(attributes) && styleIn(attributes)) {
      lines.push({ row, kind: "start", name });
      outer = attributes;
    } else if (outer !== undefined && text.startsWith("}")) {
      lines.push({ row, kind: "end" });
      outer = undefined;
    } else if (outer !== undefined) lines.push(...memberIn(text, row, attributes, outer));
    attributes = "";
  }
  return lines;
}

function styleIn(attributes: string): ((name: string) => string) | undefined {
  const [, style = "snake_case"] = /\brename_all = "([^"]+)"/.exec(attributes) ?? [];
  return Object.hasOwn(STYLES, style) ? STYLES[style] : undefined;
}

function memberIn(text: string, row: number, own: string, outer: string): StructLine[] {
  const [, field, written = ""] = MEMBER.exec(text) ?? [];
  if (field === undefined || /\b(?:skip|flatten)\b/.test(own)) return [];
  const name = /\brename = "([^"]+)"/.exec(own)?.[1] ?? styleIn(outer)?.(field) ?? field;
  const isOptional = written.startsWith("Option<") || /\bdefault\b/.test(own + outer);
  return [{ row, kind: "member", name, type: typeOf(written), isOptional }];
}

function typeOf(written: string): string {
  const [, holder, held = ""] = /^(\w+)<(?:String, )?(.+)>$/.exec(written) ?? [];
  if (holder === undefined) return plainType(written);
  if (holder === "Option") return `${typeOf(held)} | null`;
  if (holder === "Vec") return `Array<${typeOf(held)}>`;
  return holder.endsWith("Map") ? `Record<string, ${typeOf(held)}>` : "unknown";
}
