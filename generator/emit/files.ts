import { CATALOGUE_FILE, CATALOGUE_FORMAT } from "../catalogue/format.js";
import { toStored } from "../catalogue/store.js";
import { mark } from "../io/marker.js";
import type { Entry } from "./entries.js";
import { jsonFile } from "./printer.js";
import type { Transpiled } from "./transpile.js";

/** Its content is bytes, which don't count against the heap: a thousand real specs give hundreds of megabytes. */
export type File = [path: string, content: Buffer];

export function file(path: string, text: string): File {
  return [path, Buffer.from(mark(path, text))];
}

export function moduleFiles(stem: string, { js, dts }: Transpiled): File[] {
  return [file(`${stem}.js`, js), ...(dts ? [file(`${stem}.d.ts`, dts)] : [])];
}

/** Printed an extension at a time, so that it is never one string. */
export function catalogueFile(entries: Entry[]): File {
  const subpaths = Object.fromEntries(entries.map(({ extension, subpath }) => [extension.id, subpath]));
  const frame = jsonFile({ format: CATALOGUE_FORMAT, subpaths, extensions: [] });
  const [, head] = file(CATALOGUE_FILE, frame.slice(0, frame.lastIndexOf("]")));
  const items = entries.map(({ extension }, index) => {
    const item = `\n${JSON.stringify(toStored(extension), null, 2)}`.replaceAll("\n", "\n    ");
    return Buffer.from(index > 0 ? `,${item}` : item);
  });
  return [CATALOGUE_FILE, Buffer.concat([head, ...items, Buffer.from("\n  ]\n}\n")])];
}
