import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { CATALOGUE_FILE } from "../../catalogue/format.js";
import { readCatalogue } from "../../catalogue/open.js";
import { isMarked } from "../../io/marker.js";
import { decodeText } from "../../io/text.js";
import { ExtgenError } from "../../model/error.js";
import { LIMITS } from "../../model/limits.js";
import type { Workspace } from "../workspace.js";
import type { PackageBaseline } from "./baseline.js";

const MANIFEST = "package.json";
const NEEDED = [CATALOGUE_FILE, MANIFEST];

/** `npm:NAME@VERSION`. */
export async function publishedPackage(workspace: Workspace, against: string): Promise<PackageBaseline> {
  const { filesInRegistry } = await import("../../io/tarball.js");
  return packageBaseline(workspace, filesInRegistry(against.slice("npm:".length), workspace.cwd, NEEDED), against);
}

/** A packed package, its folder or its extensions.json; undefined if the path is none of these. */
export async function packageAt(workspace: Workspace, against: string): Promise<PackageBaseline | undefined> {
  const location = path.resolve(workspace.cwd, against);
  if (/\.(?:tgz|tar\.gz)$/i.test(location)) {
    const { filesInTarball } = await import("../../io/tarball.js");
    return packageBaseline(workspace, filesInTarball(location, against, NEEDED), against);
  }
  const catalogue = isFile(location) ? location : path.join(location, CATALOGUE_FILE);
  if (!/\.json$/i.test(catalogue) || !isFile(catalogue)) return undefined;
  const files = new Map([[CATALOGUE_FILE, readFileSync(catalogue)]]);
  const manifest = path.join(path.dirname(catalogue), MANIFEST);
  if (isFile(manifest)) files.set(MANIFEST, readFileSync(manifest));
  return packageBaseline(workspace, files, against);
}

function packageBaseline({ config }: Workspace, files: Map<string, Buffer>, label: string): PackageBaseline {
  const bytes = files.get(CATALOGUE_FILE);
  if (!bytes) throw new ExtgenError(`${label} has no ${CATALOGUE_FILE}: it is not a package that extgen generated.`);
  if (bytes.length > LIMITS.catalogueBytes) {
    throw new ExtgenError(`The ${CATALOGUE_FILE} of ${label} is larger than ${LIMITS.catalogueBytes / 2 ** 20} MiB.`);
  }
  const text = decodeText(bytes, label) ?? "";
  const extensions = readCatalogue(text, { file: config.file, line: 1 }, label);
  const ids = extensions.map(({ id }) => id);
  const subpaths = JSON.parse(text).subpaths ?? exportedSubpaths(ids, files.get(MANIFEST)?.toString() ?? "");
  return { kind: "package", label, extensions, subpaths };
}

/** Format 1 doesn't record the subpaths, but its package exports the extensions in the same order. */
function exportedSubpaths(ids: string[], manifest: string): Record<string, string> | undefined {
  const exported = [...manifest.matchAll(/"\.\/extensions\/([^"]+)\.js"/g)].map(([, subpath = ""]) => subpath);
  if (!isMarked(MANIFEST, manifest) || exported.length !== ids.length) return undefined;
  return Object.fromEntries(ids.map((id, index) => [id, exported[index] ?? ""]));
}

function isFile(file: string): boolean {
  return statSync(file, { throwIfNoEntry: false })?.isFile() ?? false;
}
