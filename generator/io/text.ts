import { refuse } from "../model/error.js";
import { LIMITS } from "../model/limits.js";
import { tooLarge } from "../schema/rules/too-large.js";
import { unreadableFile } from "../schema/rules/unreadable-file.js";

const utf8 = new TextDecoder("utf-8", { fatal: true });

/** Call before reading the bytes, so that an oversized file costs nothing. */
export function checkFileSize(bytes: number, file: string): void {
  if (bytes <= LIMITS.fileBytes) return;
  refuse(tooLarge, `The file is larger than ${LIMITS.fileBytes / 2 ** 20} MiB.`, { file, line: 1 });
}

/** The text of a file as every `Tree` gives it: no BOM, `\n` line ends. */
export function decodeText(bytes: Uint8Array | undefined, file: string): string | undefined {
  try {
    return bytes && utf8.decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    return refuse(unreadableFile, "The file is not UTF-8 text. Save it as UTF-8.", { file, line: 1 });
  }
}

/** Folders that `Tree.list` doesn't descend into. */
export function isHiddenFolder(name: string): boolean {
  return name === "node_modules" || name.startsWith(".");
}
