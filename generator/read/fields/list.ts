import type { List, Paragraph } from "mdast";
import { lineOf } from "../markdown/outline.js";
import { inlineText } from "../markdown/sentences.js";
import { LONGEST_CLUE } from "../prose/scope.js";
import { FIELD_NAME, type Row } from "./field.js";
import { typeInText } from "./type-text.js";

/** `name`, or `name: type`; then perhaps a parenthesis; then perhaps a separator and a description. */
const ITEM = /^(?:`"?([^`\s:"]+)"?(?:: ?([^`]+))?`|([\w$.-]+\??))\s*(?:\(((?:[^()]|\([^()]*\))*)\))?\s*([:.—–-]|$)?\s*/;
const PRESENCE = /^(?:required|optional|recommended|mandatory|defaults?|(?:client|server)s?[- ]only)\b/i;

/** The rows of a list of fields, nested ones with their paths; none for any other list. */
export function listRows(list: List, prefix = ""): Row[] {
  return list.children.flatMap(({ children: [first, ...rest] }) => {
    const row = first?.type === "paragraph" ? paragraphRow(first) : undefined;
    if (!row) return [];
    const name = prefix + row.name;
    // Under a string, a nested list gives its values and not its fields.
    const { type } = typeInText(row.type, new Map()) ?? {};
    const mayHoldFields = type === "object" || type === "array" || type === undefined;
    const inner = rest.flatMap((node) =>
      node.type === "list" && mayHoldFields ? listRows(node, `${name.replace("?", "")}.`) : [],
    );
    return [{ ...row, name }, ...inner.filter((field) => field.type !== "" || field.presence !== "")];
  });
}

/** The field that a paragraph defines, as in "`name` (string, required): what it is". */
export function paragraphRow(paragraph: Paragraph): Row | undefined {
  const text = inlineText(paragraph).replace(/\s+/g, " ");
  const [head = "", inCode, typeInCode, inBold, remark, separator] = ITEM.exec(text.slice(0, LONGEST_CLUE)) ?? [];
  const isBoldName = paragraph.children[0]?.type === "strong" && /^[a-z_$]/.test(inBold ?? "");
  const name = inCode ?? (isBoldName ? inBold : undefined);
  if (name === undefined || !FIELD_NAME.test(name)) return undefined;
  if (remark === undefined && separator === undefined) return undefined;

  const description = text.slice(head.length);
  const row = rowFromRemark(name, remark ?? "", lineOf(paragraph));
  // "`name`: `string[]`, required. What it is."
  const [opening = "", leadingType = ""] = /^(`[^`]+`|[^.,;:(—–]{1,30})(?:[,.;:]| [(—–-]|$)/.exec(description) ?? [];
  const leadsWithType =
    row.type === "" && !/^`?["\d]|^`?(?:true|false)/.test(opening) && typeInText(leadingType, new Map()) !== undefined;
  // In "`live: true`" what follows the name is a value.
  const isValue = /^["\d]|^(?:true|false)$/.test(typeInCode ?? "");
  if (!leadsWithType) return { ...row, type: isValue ? row.type : (typeInCode ?? row.type), description };
  const after = description.slice(leadingType.length).replace(/^[\s,.;:—–-]+/, "");
  return { ...row, type: leadingType, description: after };
}

/** The row for "`name` (boolean, optional, default `false`)". */
export function rowFromRemark(name: string, remark: string, line: number): Row {
  // The commas in a list of quoted values don't end a part.
  const parts = remark.split(/(?<!"`?)[,;] |[,;] (?!`?"|or )/).map((part) => part.trim());
  const type = parts
    .map((part) =>
      /^defaults?\b/i.test(part) ? "" : part.replace(/^(?:required|optional) (?!if|when|unless|for)/i, ""),
    )
    .find((part) => part !== "" && !PRESENCE.test(part));
  const presence = parts.filter((part) => PRESENCE.test(part)).join(", ");
  return { name, type: type ?? "", presence, default: "", description: "", sides: undefined, line };
}
