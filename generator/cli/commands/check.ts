import type { Command } from "commander";
import type { CheckOptions } from "../../api/check.js";
import { againstOption, formatOption, policyOption, summaryOption, withPaths } from "../options.js";
import { type PrintOptions, printReport, say } from "../print.js";
import { withProgress } from "../progress.js";

export function registerCheck(program: Command): void {
  withPaths(program.command("check"))
    .description("the gate: fail if a breaking change keeps its identifier")
    .addOption(againstOption())
    .addOption(policyOption())
    .option("--strict", "also fail on changes that need review")
    .option("--print-base", "only print the git ref that would be the baseline")
    .addOption(formatOption())
    .addOption(summaryOption())
    .action(async (paths: string[], options: CheckOptions & PrintOptions & { printBase?: boolean }) => {
      const { baseRef, check } = await import("../../api/check.js");
      if (options.printBase) return say(baseRef({ ...options, paths }));
      await printReport(await withProgress((onProgress) => check({ ...options, paths, onProgress })), options);
    });
}
