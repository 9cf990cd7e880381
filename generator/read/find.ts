import { posix } from "node:path";
import { ExtgenError } from "../model/error.js";
import { compareText } from "../model/json.js";
import type { Project } from "../model/project.js";

const DEFAULT_FOLDERS = ["specs", "specification"];
const DOCUMENT = /\.(?:md|mdx|markdown)$/i;

/** The Markdown files under the named paths, else under the config's, else under the default folders. */
export function findDocuments({ tree, config, paths }: Project): string[] {
  const besideConfig = (path: string): string => posix.join(posix.dirname(config.file), path).replace(/(.)\/$/, "$1");
  const named = paths.length > 0 ? paths : config.values.specs?.map(besideConfig);
  const missing = named?.find((path) => tree.kind(path) === undefined);
  if (missing !== undefined) {
    const origin = paths.length > 0 ? "" : `, which "specs" in ${config.file} names,`;
    throw new ExtgenError(`${missing}${origin} does not exist.`);
  }
  const roots = named ?? DEFAULT_FOLDERS.map(besideConfig).filter((path) => tree.kind(path) === "folder");
  const files = roots.flatMap((path) => tree.list(path)).filter((file) => DOCUMENT.test(file));
  return [...new Set(files)].sort(compareText);
}
