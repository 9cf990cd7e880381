import { basename, posix } from "node:path";
import { ExtgenError, refuse } from "../model/error.js";
import { LIMITS } from "../model/limits.js";
import { unreadableFile } from "../schema/rules/unreadable-file.js";
import type { FileTree } from "./folder-tree.js";
import { git } from "./git.js";
import { checkFileSize, decodeText, isHiddenFolder } from "./text.js";

interface Entry {
  hash: string;
  size: number;
  isLink: boolean;
}

/** How much is fetched beside a file that is asked for, in the hope that it is asked for next. */
const BATCH_BYTES = 16 * 2 ** 20;
const MOST_LINKS = 40;

/** The files of a commit, read from git's object store. The working tree and the index are not touched. */
export function gitTree(root: string, commit: string): FileTree {
  const entries = listEntries(root, commit);
  const folders = new Set(["."]);
  for (const file of entries.keys()) {
    for (let folder = posix.dirname(file); !folders.has(folder); folder = posix.dirname(folder)) folders.add(folder);
  }
  const blobs = new Map<string, Buffer>();

  const blob = (file: string, entry: Entry): Buffer => {
    if (!blobs.has(entry.hash)) fetchBlobs(root, [entry.hash, ...neighbours(file)], blobs);
    return blobs.get(entry.hash) as Buffer;
  };

  /** Files of the same kind in the same top folder, so that git is started a few times and not once for each. */
  const neighbours = (file: string): string[] => {
    const [top, ending] = [file.slice(0, file.indexOf("/") + 1), posix.extname(file)];
    let budget = BATCH_BYTES;
    const hashes: string[] = [];
    for (const [other, { hash, size }] of entries) {
      const isNear = top === "" ? !other.includes("/") : other.startsWith(top);
      if (!isNear || !other.endsWith(ending) || blobs.has(hash) || size > Math.min(budget, LIMITS.fileBytes)) continue;
      budget -= size;
      hashes.push(hash);
    }
    return hashes;
  };

  const resolve = (path: string, links = 0): string => {
    const parts = posix.normalize(path).split("/");
    for (let length = 1; length <= parts.length; length++) {
      const prefix = parts.slice(0, length).join("/");
      const entry = entries.get(prefix);
      if (!entry?.isLink) continue;
      const target = blob(prefix, entry).toString();
      const followed = posix.join(posix.dirname(prefix), target, ...parts.slice(length));
      if (links < MOST_LINKS && !posix.isAbsolute(target) && followed.split("/")[0] !== "..")
        return resolve(followed, links + 1);
      refuse(unreadableFile, "A symbolic link leads outside the repository, or in a circle.", {
        file: prefix,
        line: 1,
      });
    }
    return parts.filter(Boolean).join("/");
  };

  const kind: FileTree["kind"] = (path) => {
    const real = resolve(path);
    return entries.has(real) ? "file" : folders.has(real) ? "folder" : undefined;
  };

  const bytes: FileTree["bytes"] = (file) => {
    const real = resolve(file);
    const entry = entries.get(real);
    if (entry) checkFileSize(entry.size, file);
    return entry && blob(real, entry);
  };

  const list: FileTree["list"] = (path) => {
    const real = resolve(path);
    if (entries.has(real)) return [path];
    const prefix = real === "." ? "" : `${real}/`;
    const inside = [...entries.keys()]
      .filter((file) => file.startsWith(prefix))
      .map((file) => file.slice(prefix.length));
    return inside
      .filter((file) => !file.split("/").slice(0, -1).some(isHiddenFolder))
      .map((file) => posix.join(path, file))
      .sort();
  };

  return { name: basename(root), kind, bytes, read: (file) => decodeText(bytes(file), file), list };
}

function listEntries(root: string, commit: string): Map<string, Entry> {
  const listing = git(root, ["ls-tree", "-r", "-z", "--long", "--full-tree", commit]);
  if (!listing) throw new ExtgenError(`git can't list the files of ${commit}.`);
  const entries = new Map<string, Entry>();
  for (const [, mode, hash = "", size, file = ""] of listing
    .toString()
    .matchAll(/(\d+) blob (\w+) +(\d+)\t([^\0]+)\0/g)) {
    entries.set(file, { hash, size: Number(size), isLink: mode === "120000" });
  }
  return entries;
}

function fetchBlobs(root: string, hashes: string[], into: Map<string, Buffer>): void {
  const wanted = [...new Set(hashes)];
  const output = git(root, ["cat-file", "--batch"], `${wanted.join("\n")}\n`) ?? Buffer.alloc(0);
  let offset = 0;
  for (const hash of wanted) {
    const start = output.indexOf("\n", offset) + 1;
    const size = Number(output.toString("latin1", offset, start).split(" ")[2]);
    if (Number.isNaN(size)) throw new ExtgenError(`git can't read the object ${hash}.`);
    into.set(hash, output.subarray(start, start + size));
    offset = start + size + 1;
  }
}
