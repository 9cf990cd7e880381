import { existsSync } from "node:fs";
import path from "node:path";
import { shellWord } from "../io/git.js";
import { readOwnedFile, writeOwnedFile } from "../io/owned-file.js";
import { ancestors } from "../io/repository.js";
import type { Side } from "../model/declarations.js";
import { chooseEditions } from "../model/editions.js";
import { ExtgenError } from "../model/error.js";
import { assignSubpaths } from "../model/subpaths.js";
import { type Stub, stubSource } from "../stub/stub.js";
import { generatedNames } from "../workspace/generated-names.js";
import { readSound, unknownIdentifier } from "../workspace/read.js";
import { inWorkspace, type Workspace } from "../workspace/workspace.js";
import { configuredOutput } from "./generation.js";
import type { ReadOptions } from "./options.js";

export interface StubOptions extends ReadOptions {
  side: Side;
  out: string;
  name?: string | undefined;
  edition?: string | undefined;
}

/** Writes the stub, or adds to it. */
export function stub(id: string, options: StubOptions): Promise<Stub & { isNew: boolean }> {
  const { side, out } = options;
  if (!/(?<!\.d)\.(?:[cm]?ts|tsx)$/i.test(out))
    throw new ExtgenError(`A stub is TypeScript: ${out} should end in .ts.`);
  return inWorkspace(options, async (workspace) => {
    const configured = workspace.config.values.package ?? {};
    const extensions = chooseEditions((await readSound(workspace)).extensions, options.edition ?? configured.edition);
    const ids = extensions.map(({ id }) => id);
    const extension = extensions.find((extension) => extension.id === id);
    if (!extension) throw unknownIdentifier(id, extensions);
    const name = options.name ?? configured.name ?? onlyGeneratedName(workspace);
    const importPath = `${name}/${assignSubpaths(ids, configured.subpaths).get(id)}`;

    const file = path.resolve(workspace.cwd, out);
    const existing = readOwnedFile(file, out);
    const result = stubSource({ extension, side, importPath, file: out, existing });
    if (result.text !== existing) writeOwnedFile(file, result.text);
    const advice = isInstalled(name, file) ? [] : [howToInstall(name, options)];
    return { ...result, warnings: [...result.warnings, ...advice], isNew: !existing?.trim() };
  });
}

function isInstalled(name: string, importer: string): boolean {
  return ancestors(path.dirname(importer)).some((folder) => existsSync(path.join(folder, "node_modules", name)));
}

function howToInstall(name: string, { cwd, paths, config }: StubOptions): string {
  const folder = configuredOutput({ cwd, paths, config, name }).replace(/^(?!\.\.\/)/, "./");
  return `It imports ${name}, which is not installed. After extgen generate, run: npm install ${shellWord(folder)}`;
}

function onlyGeneratedName(workspace: Workspace): string {
  const [name, ...others] = generatedNames(workspace);
  if (name !== undefined && others.length === 0) return name;
  const found = name === undefined ? "none was found" : `there are several: ${[name, ...others].join(", ")}`;
  throw new ExtgenError(`A stub imports a generated package, and ${found}. Say which with --name.`);
}
