// A file that the user owns and extgen only adds to.
import { isUtf8 } from "node:buffer";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ExtgenError } from "../model/error.js";
import { checkOutsideGit } from "./write.js";

/** The text exactly as saved, with its BOM and line ends; undefined if there is no such file. */
export function readOwnedFile(file: string, shownAs: string): string | undefined {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) return undefined;
  if (!stats.isFile()) throw new ExtgenError(`${shownAs} is not a file.`);
  const bytes = readFileSync(file);
  if (!isUtf8(bytes)) throw new ExtgenError(`${shownAs} is not UTF-8 text, so it was left as it is.`);
  return bytes.toString();
}

/** In place, which keeps the file's permissions and any link to it. */
export function writeOwnedFile(file: string, text: string): void {
  checkOutsideGit(file);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, text);
}
