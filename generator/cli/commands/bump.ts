import type { Command } from "commander";
import type { BumpOptions } from "../../api/bump.js";
import { againstOption, withPaths } from "../options.js";
import { say } from "../print.js";

export function registerBump(program: Command): void {
  withPaths(program.command("bump").argument("<id>", "the identifier whose spec has a breaking change"))
    .description("move a breaking change under the next identifier, and restore the old spec")
    .addOption(againstOption())
    .option("--dry-run", "show the plan and write nothing")
    .action(async (id: string, paths: string[], options: BumpOptions) => {
      const { bump } = await import("../../api/bump.js");
      const { nextId, files } = await bump(id, { ...options, paths });
      say(`${id} → ${nextId}`);
      for (const { action, file } of files) say(`  ${action.padEnd(8)}${file}`);
      say(options.dryRun ? "Nothing was written (--dry-run)." : "Run extgen generate to export both versions.");
    });
}
