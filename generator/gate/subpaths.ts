import type { Comparison } from "../model/comparison.js";
import type { Extension } from "../model/extension.js";
import { type Finding, finding } from "../model/finding.js";
import { assignSubpaths } from "../model/subpaths.js";
import { subpathChanged } from "./rules/subpath-changed.js";

/** A finding for each extension that another's coming or going, or the config, gave a new subpath. */
export function movedSubpaths({ before, after }: Comparison): Finding[] {
  const { config } = after;
  const configured = config.values.package?.subpaths;
  const idsOf = (extensions: Extension[]): string[] => [...new Set(extensions.map(({ id }) => id))];
  const old = assignSubpaths(idsOf(before.extensions), before.subpaths ?? configured);
  return [...assignSubpaths(idsOf(after.extensions), configured)].flatMap(([id, is]) => {
    const was = old.get(id) ?? is;
    if (was === is) return [];
    const message = `Its subpath in the package was ${was}, and is now ${is}.`;
    const hint = `To keep it, add to ${config.file}:\n"package": { "subpaths": ${JSON.stringify({ [id]: was })} }`;
    return [finding(subpathChanged, { message, hint, id, pointer: "", ...config.locate("/package") })];
  });
}
