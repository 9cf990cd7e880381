import { CATALOGUE_FILE, CATALOGUE_FORMAT } from "../catalogue/format.js";
import { toStored } from "../catalogue/store.js";
import { mark } from "../io/marker.js";
import type { PackageConfig, Policy } from "../model/config.js";
import type { Extension } from "../model/extension.js";
import { compareText } from "../model/json.js";
import { assignSubpaths } from "../model/subpaths.js";
import { type ExtensionModule, extensionModule } from "./extension-module.js";
import { indexSource } from "./index-module.js";
import { manifest } from "./manifest.js";
import { readme } from "./readme.js";
import { RUNTIME } from "./runtime.js";
import { type Transpiled, transpile } from "./transpile.js";
import { helpersSource } from "./validators.js";

export interface EmitOptions extends PackageConfig {
  name: string;
  policy?: Policy;
  /** Called after each extension. */
  onProgress?: (done: number, total: number) => void;
}

/** Under `--watch`, an unchanged document gives the same `Extension` object again. */
const modules = new WeakMap<Extension, { policy: Policy; module: ExtensionModule }>();

/** The files of the package, by path. `extensions` holds one edition of each identifier. */
export async function emitPackage(extensions: Extension[], options: EmitOptions): Promise<Map<string, string>> {
  const { policy = "new-identifier" } = options;
  const sorted = extensions.toSorted((a, b) => compareText(a.id, b.id));
  const subpaths = assignSubpaths(
    sorted.map(({ id }) => id),
    options.subpaths,
  );
  const entries = sorted.map((extension) => ({ extension, subpath: subpaths.get(extension.id) as string }));

  const files = new Map<string, string>();
  const add = (path: string, text: string): void => void files.set(path, mark(path, text));
  const addJson = (path: string, value: unknown): void => add(path, `${JSON.stringify(value, null, 2)}\n`);
  const addModule = (stem: string, { js, dts }: Transpiled): void => {
    add(`${stem}.js`, js);
    if (dts) add(`${stem}.d.ts`, dts);
  };

  const helpers: ExtensionModule["helpers"][] = [];
  for (const { extension, subpath } of entries) {
    const module = await cachedModule(extension, policy);
    addModule(`extensions/${subpath}`, module);
    helpers.push(module.helpers);
    options.onProgress?.(helpers.length, entries.length);
  }
  addModule("runtime/validation", transpile("validation.ts", helpersSource(helpers), false));
  for (const [stem, module] of Object.entries(RUNTIME)) addModule(`runtime/${stem}`, module);
  addModule(
    "index",
    transpile("index.ts", indexSource(entries.map(({ extension, subpath }) => [extension.id, subpath]))),
  );
  addJson(CATALOGUE_FILE, { format: CATALOGUE_FORMAT, extensions: sorted.map(toStored) });
  addJson(
    "package.json",
    manifest(
      options,
      entries.map(({ subpath }) => subpath),
    ),
  );
  add("README.md", readme(options.name, entries));
  return files;
}

async function cachedModule(extension: Extension, policy: Policy): Promise<ExtensionModule> {
  const cached = modules.get(extension);
  if (cached?.policy === policy) return cached.module;
  const module = await extensionModule(extension, policy);
  modules.set(extension, { policy, module });
  return module;
}
