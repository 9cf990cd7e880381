import { applyEdits, type FormattingOptions, findNodeAtLocation, modify, type Node, parseTree } from "jsonc-parser";
import type { Json } from "../model/json.js";

// Edits of the config's text that keep its BOM, line ends, indentation and comments.

const LINE_WIDTH = 80;

/** Sets one value, or with undefined removes it. `-1` as the last key appends. */
export function editConfig(text: string, keys: (string | number)[], value: Json | undefined): string {
  return withoutBom(text, (body) => {
    const edits = modify(body, keys, value, { formattingOptions: styleOf(body) });
    return applyEdits(
      body,
      edits.map((edit) => ({ ...edit, content: withShortLists(edit.content) })),
    );
  });
}

/** Puts each list of strings on one line if it fits, as formatters do. */
function withShortLists(json: string): string {
  return json.replace(/^(.*\[)((?:\r?\n[ \t]*"[^\r\n]*",?)+)\s*\]/gm, (whole, head: string, items: string) => {
    const line = `${head}${items.trim().replace(/\s*\n\s*/g, " ")}]`;
    return line.length < LINE_WIDTH ? line : whole;
  });
}

/** Appends to the list under a top-level key, and adds the key if it is missing. It only inserts text. */
export function appendToList(text: string, key: string, items: Json[]): string {
  return withoutBom(text, (body) => {
    const root = parseTree(body, [], { allowTrailingComma: true }) as Node;
    const list = findNodeAtLocation(root, [key]);
    const { indent } = styleOf(body);
    const printed = (value: Json): string => JSON.stringify(value, null, indent);
    return list
      ? appendTo(body, list, items.map(printed), 2)
      : appendTo(body, root, [`${JSON.stringify(key)}: ${printed(items)}`], 1);
  });
}

/** `depth` is how far the members of `container` are indented. */
function appendTo(text: string, container: Node, members: string[], depth: number): string {
  const { indent, eol } = styleOf(text);
  const last = container.children?.at(-1);
  const lastEnd = last ? last.offset + last.length : container.offset + 1;
  const close = container.offset + container.length - 1;
  // Between the last member and the bracket stand only comments and, it may be, a trailing comma.
  const tail = text.slice(lastEnd, close).trimEnd();
  const hasComma = tail.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, "").includes(",");
  const added = `\n${members.join(",\n")}${hasComma ? "," : ""}`.replaceAll("\n", eol + indent.repeat(depth));
  const head = text.slice(0, lastEnd) + (last && !hasComma ? "," : "");
  return head + tail + added + eol + indent.repeat(depth - 1) + text.slice(close);
}

function styleOf(text: string): FormattingOptions & { indent: string; eol: string } {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const eol = text.includes("\r\n") ? "\r\n" : "\n";
  return { indent, eol, insertSpaces: !indent.startsWith("\t"), tabSize: indent.length };
}

function withoutBom(text: string, edit: (body: string) => string): string {
  const bom = text.startsWith("\ufeff") ? "\ufeff" : "";
  return bom + edit(text.slice(bom.length));
}
