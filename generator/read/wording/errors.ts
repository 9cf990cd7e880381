import { ERROR_CODE } from "./keywords.js";

/** A JSON-RPC error that a fence shows. `row` counts from 0 within the fence. */
interface ErrorInFence {
  code: string;
  /** With its quotes. */
  message: string | undefined;
  row: number;
}

const CODE = new RegExp(`\\bcode"?: *(${ERROR_CODE.source})`);
const MESSAGE = /\bmessage"?: *("[^"]{1,200}")/;

export function errorsIn(fence: string): ErrorInFence[] {
  if (!CODE.test(fence)) return [];
  return fence.split("\n").flatMap((text, row, rows) => {
    const [, code] = CODE.exec(text) ?? [];
    return code ? [{ code, message: MESSAGE.exec(`${text} ${rows[row + 1]}`)?.[1], row }] : [];
  });
}
