import type { Command } from "commander";
import type { Location } from "../../model/project.js";
import { formatOption, summaryOption, withPaths } from "../options.js";
import { type PrintOptions, printReport } from "../print.js";
import { withProgress } from "../progress.js";

export function registerLint(program: Command): void {
  withPaths(program.command("lint"))
    .description("check the specs against SEP-2133 and SEP-3392")
    .addOption(formatOption())
    .addOption(summaryOption())
    .action(async (paths: string[], options: Location & PrintOptions) => {
      const { lint } = await import("../../api/lint.js");
      await printReport(await withProgress((onProgress) => lint({ ...options, paths, onProgress })), options);
    });
}
