import type { Code, Nodes } from "mdast";
import type { Sentence } from "../markdown/sentences.js";
import { ERROR_CODE } from "./keywords.js";

/** A JSON-RPC error that a fence shows. `row` counts from 0 within the fence. */
export interface ShownError {
  code: string;
  message: string | undefined;
  row: number;
}

const CODE = new RegExp(`\\bcode"?: *(${ERROR_CODE.source})`);
const MESSAGE = /\bmessage"?: *("[^"]{1,200}")/;
const ANY_CODE = new RegExp(ERROR_CODE, "g");

export function errorsIn(fence: string): ShownError[] {
  if (!CODE.test(fence)) return [];
  return fence.split("\n").flatMap((text, row, rows) => {
    const [, code] = CODE.exec(text) ?? [];
    return code ? [{ code, message: MESSAGE.exec(`${text} ${rows[row + 1]}`)?.[1], row }] : [];
  });
}

/** Where no sentence names an error code, the message that shows it is what assigns it. */
export function errorsOnlyShown(root: Nodes, stated: Sentence[]): Sentence[] {
  const named = new Set(stated.flatMap(({ text }) => text.replaceAll("−", "-").match(ANY_CODE) ?? []));
  return fencesIn(root).flatMap(({ value, position }) =>
    errorsIn(value)
      .filter(({ code, message }) => message !== undefined && !named.has(code))
      .map(({ code, message, row }) => ({ text: `${message}: ${code}`, line: (position?.start.line ?? 0) + 1 + row })),
  );
}

function fencesIn(node: Nodes): Code[] {
  if (node.type === "code") return [node];
  return "children" in node && node.type !== "paragraph" && node.type !== "table"
    ? node.children.flatMap(fencesIn)
    : [];
}
