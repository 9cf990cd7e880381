import type { Extension } from "../model/extension.js";
import type { Tree } from "../model/tree.js";

type Staged = Pick<Extension, "id" | "stage">;

/** By its stage, or if it states none by the name of MCP's incubation repositories. */
export function isExperimental(tree: Tree, { stage }: Staged): boolean {
  return stage === null ? tree.name.startsWith("experimental-ext-") : stage === "experimental";
}

/** Why a package of these extensions may not have this name, or undefined if it may. */
export function experimentalNameProblem(tree: Tree, extensions: Staged[], packageName: string): string | undefined {
  const experimental = extensions.find((extension) => isExperimental(tree, extension));
  if (!experimental || /experimental/i.test(packageName)) return undefined;
  return `${experimental.id} is experimental, so the package's name must say "experimental", as in ${asExperimental(packageName)}.`;
}

export function asExperimental(packageName: string): string {
  return packageName.replace(/^(@[^/]*\/)?/, "$1experimental-");
}
