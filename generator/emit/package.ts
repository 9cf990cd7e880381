import { isDeepStrictEqual } from "node:util";
import { CATALOGUE_FILE, CATALOGUE_FORMAT } from "../catalogue/format.js";
import { toStored } from "../catalogue/store.js";
import { mark } from "../io/marker.js";
import type { PackageConfig, Policy } from "../model/config.js";
import type { Extension } from "../model/extension.js";
import { helpersSource } from "./checks.js";
import { contentsOf } from "./contents/contents.js";
import { type Entry, type EntryOptions, entriesOf } from "./entries.js";
import { indexSource } from "./index-module.js";
import { manifest } from "./manifest.js";
import { type ExtensionModule, extensionModule, spanningModule } from "./module/module.js";
import { jsonFile } from "./printer.js";
import { readme } from "./readme/readme.js";
import { referenceOf } from "./readme/reference.js";
import { RUNTIME } from "./runtime.js";
import { type Transpiled, transpile } from "./transpile.js";

export interface EmitOptions extends PackageConfig, EntryOptions {
  name: string;
  /** Called after each extension. */
  onProgress?: (done: number, total: number) => void;
}

interface Emitted extends ExtensionModule {
  /** Its part of the README. */
  reference: string;
}

/** Under `--watch`, an unchanged document gives the same `Extension` object again. */
const emitted = new WeakMap<Extension, { inputs: unknown; result: Emitted }>();

/** The files of the package, by path. `extensions` holds one edition of each identifier. */
export function emitPackage(extensions: Extension[], options: EmitOptions): Map<string, string> {
  const { name, policy = "new-identifier" } = options;
  const entries = entriesOf(extensions, options);

  const files = new Map<string, string>();
  const add = (path: string, text: string): void => void files.set(path, mark(path, text));
  const addModule = (stem: string, { js, dts }: Transpiled): void => {
    add(`${stem}.js`, js);
    if (dts) add(`${stem}.d.ts`, dts);
  };
  const helpers = new Map<string, string>();
  const addEntry = (entry: Entry, importPath: string): Emitted => {
    const module = emit(entry, policy, importPath);
    addModule(`extensions/${entry.stem}`, module);
    add(`extensions/${entry.stem}.schema.json`, module.schema);
    for (const [helper, code] of module.helpers) helpers.set(helper, code);
    return module;
  };

  const references = entries.map((entry, index) => {
    const { revisions, stem, subpath } = entry;
    const newest = revisions.map((revision) => addEntry(revision, `${name}/${subpath}`)).at(-1);
    // An edition that was asked for by name stands alone.
    const spans =
      newest !== undefined && options.edition === undefined && entry.extension === revisions.at(-1)?.extension;
    if (spans) {
      addModule(`extensions/${stem}`, spanningModule(revisions.map((revision) => revision.stem)));
      add(`extensions/${stem}.schema.json`, newest.schema);
    }
    const { reference } = spans ? newest : addEntry(entry, `${name}/${subpath}`);
    options.onProgress?.(index + 1, entries.length);
    return reference;
  });

  addModule("runtime/validation", transpile("validation.ts", helpersSource(helpers, RUNTIME.helpersLicence), false));
  for (const [stem, module] of Object.entries(RUNTIME.modules)) addModule(`runtime/${stem}`, module);
  addModule("index", transpile("index.ts", indexSource(entries)));
  const subpaths = Object.fromEntries(entries.map(({ extension, subpath }) => [extension.id, subpath]));
  const stored = entries.map(({ extension }) => toStored(extension));
  add(CATALOGUE_FILE, jsonFile({ format: CATALOGUE_FORMAT, subpaths, extensions: stored }));
  add("package.json", jsonFile(manifest(options, entries)));
  add("README.md", readme(name, entries, references));
  return files;
}

function emit({ extension, surroundings }: Entry, policy: Policy, importPath: string): Emitted {
  const inputs = [policy, surroundings, importPath];
  const known = emitted.get(extension);
  if (known && isDeepStrictEqual(known.inputs, inputs)) return known.result;
  const contents = contentsOf(extension, policy);
  const result = { reference: referenceOf(contents, importPath), ...extensionModule(contents, surroundings) };
  emitted.set(extension, { inputs, result });
  return result;
}
