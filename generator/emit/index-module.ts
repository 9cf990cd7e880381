import { groupBy } from "../model/collections.js";
import { versionOf } from "../model/identifier.js";
import { guardsSource } from "./guards.js";
import { literal } from "./printer.js";

/** The package's root: guards for all its extensions. `subpaths` is by identifier, in order. */
export function indexSource(subpaths: [id: string, subpath: string][]): string {
  const ids = subpaths.map(([id]) => id);
  const families = familiesOf(ids);
  const versions = families.flatMap((family) =>
    family.map((id) => `${literal(id)}: ${family.map(literal).join(" | ")};`),
  );
  return `import * as guards from "./runtime/guards.js";
import * as versions from "./runtime/versions.js";
${subpaths.map(([, subpath], index) => `import * as e${index} from ${literal(`./extensions/${subpath}.js`)};`).join("\n")}

export type { Issue, Side, Support, Validator } from "./runtime/guards.js";

/** The settings types of each extension. */
export type Extensions = {
${ids.map((id, index) => `${literal(id)}: e${index}.Extensions[${literal(id)}];`).join("\n")}
};
export type ExtensionId = keyof Extensions;
export const extensionIds: readonly ExtensionId[] = ${literal(ids)};

${guardsSource(`[${ids.map((_, index) => `e${index}.checkers`).join(", ")}]`)}

/** All versions of each extension. */
export type Versions = {
${versions.join("\n")}
};
/** The newest version of an extension that both sides support. Each side is capabilities, or a list of identifiers. */
export const newestShared: versions.NewestShared<Versions> = /* @__PURE__ */ versions.newestSharedIn(table, ${literal(families)});
`;
}

function familiesOf(ids: string[]): string[][] {
  const families = groupBy(ids, (id) => versionOf(id).family);
  return [...families.values()].map((family) => family.sort((a, b) => versionOf(b).version - versionOf(a).version));
}
