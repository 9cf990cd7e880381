import type { Code } from "mdast";
import type { Block } from "../markdown/outline.js";
import { oncePer } from "../remember.js";
import { goStructs } from "./go.js";
import { rustStructs } from "./rust.js";
import type { StructLine } from "./struct.js";

const READERS = new Map([
  ["go", goStructs],
  ["golang", goStructs],
  ["rust", rustStructs],
  ["rs", rustStructs],
]);

/** The structs of a Go or Rust block that go on the wire, as a block of TypeScript with the same lines. */
export function asTypeScript(block: Block<Code>): Block<Code>[] {
  const node = translated(block.node);
  return node ? [{ ...block, node }] : [];
}

const translated = oncePer((node: Code): Code | undefined => {
  const read = READERS.get(node.lang?.toLowerCase() ?? "");
  if (!read) return undefined;
  const rows = node.value.split("\n");
  const lines = new Map(read(rows).map((line) => [line.row, textOf(line)]));
  const value = rows.map((text, row) => lines.get(row) ?? commentIn(text)).join("\n");
  return lines.size > 0 ? { ...node, lang: "ts", value } : undefined;
});

function textOf(line: StructLine): string {
  if (line.kind === "member") return `  ${JSON.stringify(line.name)}${line.isOptional ? "?" : ""}: ${line.type};`;
  return line.kind === "start" ? `interface ${line.name} {` : "}";
}

function commentIn(row: string): string {
  return /^\s*\/\//.test(row) ? row.replace("///", "//") : "";
}
