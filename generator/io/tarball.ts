import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import spawn from "cross-spawn";
import { Parser } from "tar";
import { ExtgenError, messageOf } from "../model/error.js";
import { LIMITS } from "../model/limits.js";
import { isPackageName } from "../model/names.js";

/** The named files of a packed package. Nothing is unpacked to disk, so no entry's path can do harm. */
export function filesInTarball(file: string, label: string, names: string[]): Map<string, Buffer> {
  const found = new Map<string, Buffer[]>();
  const nameOf = (entry: string): string => entry.split("/").slice(1).join("/");
  const parser = new Parser({
    filter: (entry) => names.includes(nameOf(entry)),
    onReadEntry(entry) {
      const chunks: Buffer[] = [];
      found.set(nameOf(entry.path), chunks);
      entry.on("data", (chunk) => chunks.push(chunk));
    },
  });
  parser.on("error", () => undefined).end(unzipped(file, label));
  return new Map([...found].map(([name, chunks]) => [name, Buffer.concat(chunks)]));
}

function unzipped(file: string, label: string): Buffer {
  const tooLarge = new ExtgenError(`${label} holds more than ${LIMITS.tarballBytes / 2 ** 20} MiB.`);
  if (statSync(file).size > LIMITS.tarballBytes) throw tooLarge;
  try {
    return gunzipSync(readFileSync(file), { maxOutputLength: LIMITS.tarballBytes });
  } catch (error) {
    throw error instanceof RangeError
      ? tooLarge
      : new ExtgenError(`${label} is not a packed npm package: ${messageOf(error)}.`);
  }
}

/** Fetches `NAME@VERSION` with the user's own npm, so that their registry and credentials apply. */
export function filesInRegistry(spec: string, cwd: string, names: string[]): Map<string, Buffer> {
  // Anything else, such as a git URL or a folder, would make npm build the package and so run its code.
  const [, name = "", version = "latest"] = /^(@?[^@]+)(?:@([\w^~<>=*][\w^~<>=*.+ |-]*))?$/.exec(spec) ?? [];
  if (!isPackageName(name) || /\.(?:tgz|tar|gz)$/i.test(version)) {
    throw new ExtgenError(`npm:${spec} is not a published package. Write it as npm:NAME@VERSION.`);
  }
  const folder = mkdtempSync(path.join(tmpdir(), "extgen-"));
  try {
    const options = ["--ignore-scripts", "--loglevel=error", "--dry-run=false", `--pack-destination=${folder}`];
    const { error, stderr } = spawn.sync("npm", ["pack", ...options, "--", `${name}@${version}`], {
      cwd,
      encoding: "utf8",
    });
    const [tarball] = readdirSync(folder);
    if (tarball) return filesInTarball(path.join(folder, tarball), `npm:${spec}`, names);
    throw new ExtgenError(`npm could not fetch ${spec}:\n${error?.message ?? stderr.trim()}`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
