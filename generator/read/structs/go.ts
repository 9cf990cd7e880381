import { plainType, type StructLine } from "./struct.js";

const START = /^type ([A-Z]\w*) struct \{\s*(?:\/\/.*)?$/;
const MEMBER = /^\s+([A-Z]\w*)\s+(\S+)\s*(?:`[^`]*?\bjson:"([^"]*)"[^`]*`)?\s*(?:\/\/.*)?$/;

/** The structs that have `json` tags. An embedded or inner struct is left out. */
export function goStructs(rows: string[]): StructLine[] {
  const lines: StructLine[] = [];
  let struct: StructLine[] = [];
  let [depth, isTagged] = [0, false];
  for (const [row, text] of rows.entries()) {
    const [, name] = START.exec(text) ?? [];
    if (name) [struct, depth, isTagged] = [[{ row, kind: "start", name }], 1, false];
    else if (depth === 0) continue;
    else if (/\{\s*$/.test(text)) depth++;
    else if (/^\s*\}/.test(text)) {
      if (--depth === 0 && isTagged) lines.push(...struct, { row, kind: "end" });
    } else if (depth === 1) {
      struct.push(...memberIn(text, row));
      isTagged ||= text.includes('json:"');
    }
  }
  return lines;
}

function memberIn(text: string, row: number): StructLine[] {
  const [, field, written = "", tag = ""] = MEMBER.exec(text) ?? [];
  if (field === undefined || tag === "-") return [];
  const [name, ...options] = tag.split(",");
  const isOptional = options.some((option) => option.startsWith("omit"));
  const type = options.includes("string") ? "string" : typeOf(written);
  const isNullable = written.startsWith("*") && !isOptional;
  return [{ row, kind: "member", name: name || field, type: isNullable ? `${type} | null` : type, isOptional }];
}

function typeOf(written: string): string {
  // Bytes are sent as base64.
  if (written === "[]byte") return "string";
  const [, holder, held = ""] = /^(\*|\[\]|map\[string\])(.+)/.exec(written) ?? [];
  if (holder === undefined) return plainType(written);
  return holder === "*" ? typeOf(held) : holder === "[]" ? `${typeOf(held)}[]` : `Record<string, ${typeOf(held)}>`;
}
