import path from "node:path";
import { readOwnedFile, writeOwnedFile } from "../baseline/owned-file.js";
import { inWorkspace } from "../baseline/workspace.js";
import { assignSubpaths } from "../emit/subpaths.js";
import { ExtgenError } from "../model/error.js";
import type { Side } from "../model/extension.js";
import { type Stub, stubSource } from "../stub/stub.js";
import { checkedName, chooseEditions } from "./generate.js";
import { type ReadOptions, readSound } from "./read.js";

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
    if (!extension) throw new ExtgenError(`No spec defines ${id}. The specs define: ${ids.join(", ")}.`);
    const name = checkedName(options.name ?? configured.name, workspace, extensions);
    const importPath = `${name}/${assignSubpaths(ids, configured.subpaths).get(id)}`;

    const file = path.resolve(workspace.cwd, out);
    const existing = readOwnedFile(file, out);
    const result = stubSource({ extension, side, importPath, file: out, existing });
    if (result.text !== existing) writeOwnedFile(file, result.text);
    return { ...result, isNew: !existing?.trim() };
  });
}
