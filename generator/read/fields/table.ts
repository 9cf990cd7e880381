import type { Table } from "mdast";
import { rowsOf } from "../markdown/outline.js";
import { sidesInLabel } from "../prose/sides.js";
import { FIELD_NAME, type Row } from "./field.js";

const COLUMNS = {
  name: /^(?:[\w-]+ )?(?:field|setting|key|property|name|member|parameter|param|option|attribute|capability|flag)s?(?: name)?$/i,
  type: /^(?:\w+ )?type\b|^schema$/i,
  presence: /^(?:required|req\b|optional|presence|requirement|mandatory|status|level)/i,
  default: /^default/i,
  side: /^(?:side|sent by|declared by|advertised by|set by|applies to|party|role|who|direction|sender)$/i,
  description: /^(?:description|meaning|purpose|notes?|semantics|details|definition|effect|behaviou?r)/i,
};

/** The rows of a table of fields; none for any other table. */
export function tableRows(table: Table): Row[] {
  const [header, ...rows] = rowsOf(table);
  const titles = header?.cells.map((cell) => cell.replaceAll("`", "")) ?? [];
  const column = (kind: keyof typeof COLUMNS): number => titles.findIndex((title) => COLUMNS[kind].test(title));
  const [name, presence, description] = [column("name"), column("presence"), column("description")];
  const type = column("type") >= 0 ? column("type") : titles.findIndex((title) => /^values?$/i.test(title));
  if (name < 0 || Math.max(type, presence, description, column("default")) < 0) return [];

  return rows.flatMap(({ cells, line }) => {
    const [, written = "", remark = ""] = /^`?([^`\s]+)`?\s*(.*)$/.exec(cells[name] ?? "") ?? [];
    const key = written.replaceAll('"', "");
    if (!FIELD_NAME.test(key) || !/^(?:$|[(*])/.test(remark)) return [];
    const said = cells[presence] ?? "";
    const inverted = /^optional/i.test(titles[presence] ?? "") && /^(?:yes|no|true|false|\W{1,2})$/i.test(said);
    return {
      name: key,
      type: cells[type] ?? "",
      presence: inverted ? (/^(?:no|false|[✗✘❌])$/iu.test(said) ? "required" : "optional") : said || remark,
      default: cells[column("default")] ?? "",
      description: cells[description] ?? "",
      sides: sidesInLabel(cells[column("side")] ?? ""),
      line,
    };
  });
}

/** Whether a table calls its rows settings. */
export function listsSettings(table: Table): boolean {
  return (
    table.children[0]?.children.some(
      ({ children: [first] }) => first?.type === "text" && /^settings?\b/i.test(first.value),
    ) ?? false
  );
}
