import { groupBy } from "../model/collections.js";
import { versionOf } from "../model/identifier.js";
import type { Entry } from "./entries.js";
import { guardsSource } from "./module/guards.js";
import { literal } from "./printer.js";

/** The package's root: guards for all its extensions. */
export function indexSource(entries: Entry[]): string {
  const ids = entries.map(({ extension }) => extension.id);
  const families = familiesOf(ids);
  const versions = families.flatMap((family) =>
    family.map((id) => `${literal(id)}: ${family.map(literal).join(" | ")};`),
  );
  return `import * as guards from "./runtime/guards.js";
import * as versions from "./runtime/versions.js";
${entries.map(({ stem }, index) => `import * as e${index} from ${literal(`./extensions/${stem}.js`)};`).join("\n")}

export type { Side, Support } from "./runtime/guards.js";
export type { Issue, Validator } from "./runtime/validator.js";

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
