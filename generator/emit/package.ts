import { isDeepStrictEqual } from "node:util";
import type { PackageConfig, Policy } from "../model/config.js";
import type { Extension } from "../model/extension.js";
import { type Checks, helpersSource } from "./checks.js";
import { contentsOf } from "./contents/contents.js";
import { type Entry, type EntryOptions, entriesOf, type MainEntry } from "./entries.js";
import { catalogueFile, type File, file, moduleFiles } from "./files.js";
import { indexSource } from "./index-module.js";
import { manifest } from "./manifest.js";
import { extensionModule, spanningModule } from "./module/module.js";
import { jsonFile } from "./printer.js";
import { readme } from "./readme/readme.js";
import { referenceOf } from "./readme/reference.js";
import { RUNTIME } from "./runtime.js";
import { transpile } from "./transpile.js";

export interface EmitOptions extends PackageConfig, EntryOptions {
  name: string;
  /** Called after each extension. */
  onProgress?: (done: number, total: number) => void;
}

interface Emitted {
  files: File[];
  helpers: Checks["helpers"];
  /** Its part of the README. */
  reference: string;
}

/** Under `--watch`, an unchanged document gives the same `Extension` object again. */
const remembered = new WeakMap<Extension, { inputs: unknown; emitted: Emitted }>();

/** The files of the package, by path. `extensions` holds one edition of each identifier. */
export function emitPackage(extensions: Extension[], options: EmitOptions): Map<string, Buffer> {
  const { name, policy = "new-identifier" } = options;
  const entries = entriesOf(extensions, options);
  const parts = entries.map((entry, index) => {
    const emitted = emitIdentifier(entry, policy, `${name}/${entry.subpath}`);
    options.onProgress?.(index + 1, entries.length);
    return emitted;
  });

  const helpers = helpersSource(new Map(parts.flatMap((part) => [...part.helpers])), RUNTIME.helpersLicence);
  return new Map([
    ...parts.flatMap(({ files }) => files),
    ...moduleFiles("runtime/validation", transpile("validation.ts", helpers, false)),
    ...Object.entries(RUNTIME.modules).flatMap(([stem, module]) => moduleFiles(`runtime/${stem}`, module)),
    ...moduleFiles("index", transpile("index.ts", indexSource(entries))),
    catalogueFile(entries),
    file("package.json", jsonFile(manifest(options, entries))),
    file(
      "README.md",
      readme(
        name,
        entries,
        parts.map(({ reference }) => reference),
      ),
    ),
  ]);
}

/** The module of an identifier, and those of its revisions. */
function emitIdentifier(entry: MainEntry, policy: Policy, importPath: string): Emitted {
  const revisions = entry.revisions.map((revision) => emitModule(revision, policy, importPath));
  const newest = entry.spansRevisions ? revisions.at(-1) : undefined;
  const stems = entry.revisions.map(({ stem }) => stem);
  const main = newest
    ? { ...newest, files: moduleFiles(`extensions/${entry.stem}`, spanningModule(stems)) }
    : emitModule(entry, policy, importPath);
  const all = [main, ...revisions];
  return {
    files: all.flatMap(({ files }) => files),
    helpers: new Map(all.flatMap(({ helpers }) => [...helpers])),
    reference: main.reference,
  };
}

function emitModule({ extension, stem, surroundings }: Entry, policy: Policy, importPath: string): Emitted {
  const inputs = [policy, stem, surroundings, importPath];
  const known = remembered.get(extension);
  if (known && isDeepStrictEqual(known.inputs, inputs)) return known.emitted;

  const contents = contentsOf(extension, policy);
  const reference = referenceOf(contents, importPath);
  const { schema, helpers, ...module } = extensionModule(contents, surroundings);
  const files = [...moduleFiles(`extensions/${stem}`, module), file(`extensions/${stem}.schema.json`, schema)];
  const emitted = { files, helpers, reference };
  remembered.set(extension, { inputs, emitted });
  return emitted;
}
