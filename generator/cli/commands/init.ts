import type { Command } from "commander";
import type { Location } from "../../model/project.js";
import { withConfig } from "../options.js";
import { say } from "../print.js";

export function registerInit(program: Command): void {
  withConfig(program.command("init"))
    .description("find the specs, and write the config and the CI workflow")
    .argument("[paths...]", "spec files or folders (default: search the repository)")
    .action(async (paths: string[], options: Location) => {
      const { init } = await import("../../api/scaffold.js");
      say(await init({ ...options, paths }));
    });
}
