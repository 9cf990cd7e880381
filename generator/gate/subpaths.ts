import type { Config } from "../model/config.js";
import { finding } from "../model/finding.js";
import { assignSubpaths } from "../model/subpaths.js";
import type { Verdict } from "./gate.js";
import { subpathChanged } from "./rules/subpath-changed.js";
import { applyWaivers } from "./waivers.js";

/** The verdicts, with a finding for each extension that another's coming or going, or the config, gave a new subpath. */
export function withMovedSubpaths(verdicts: Verdict[], oldConfig: Config, config: Config): Verdict[] {
  const subpaths = ({ values }: Config, absent: Verdict["status"][]): Map<string, string> =>
    assignSubpaths(
      verdicts.filter(({ status }) => !absent.includes(status)).map(({ id }) => id),
      values.package?.subpaths,
    );
  const [before, after] = [subpaths(oldConfig, ["new"]), subpaths(config, ["removed", "superseded"])];
  return verdicts.map((verdict): Verdict => {
    const { id, status, findings } = verdict;
    const [was, is] = [before.get(id), after.get(id)];
    if (was === undefined || is === undefined || was === is) return verdict;
    const moved = finding(subpathChanged, {
      message: `Its subpath in the package was ${was}, and is now ${is}.`,
      hint: `To keep it, add to ${config.file}:\n"package": { "subpaths": ${JSON.stringify({ [id]: was })} }`,
      id,
      pointer: "",
      ...config.locate("/package"),
    });
    const all = [...findings, ...applyWaivers([moved], config)];
    return { ...verdict, status: status === "breaking" ? status : "review", findings: all, semver: "major" };
  });
}
