import type { Command } from "commander";
import { formatOption } from "../options.js";
import { type PrintOptions, printReport } from "../print.js";

export function registerDiff(program: Command): void {
  program
    .command("diff")
    .description("apply the gate's schema rules to two JSON Schema files")
    .argument("<old>", "the schema before")
    .argument("<new>", "the schema after")
    .option("--strict", "also fail on changes that need review")
    .addOption(formatOption())
    .action(async (before: string, after: string, options: PrintOptions & { strict?: boolean }) => {
      const { diff } = await import("../../api/diff.js");
      await printReport(await diff(before, after, options), options);
    });
}
