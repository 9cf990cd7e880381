import type { Command } from "commander";
import type { GenerateOptions } from "../../api/options.js";
import { formatOption, policyOption, withPaths } from "../options.js";
import { type PrintOptions, printReport, say } from "../print.js";
import { withProgress } from "../progress.js";

export function registerGenerate(program: Command): void {
  const command = withPaths(program.command("generate"))
    .description("write the npm package")
    .option("--out <dir>", "the folder to write to (default: the config's, else generated)")
    .option("--name <package>", "the package's npm name (default: the config's)")
    .option("--edition <edition>", "generate from draft or a dated revision (default: the newest published)")
    .addOption(policyOption())
    .option("--check", "name the stale files and write nothing")
    .addOption(program.createOption("--watch", "generate again after every change").conflicts("check"))
    .option("--print-out", "only print the folder that the package would be written to")
    .addOption(formatOption());
  command.action(
    async (paths: string[], options: GenerateOptions & PrintOptions & { watch?: boolean; printOut?: boolean }) => {
      if (options.watch) return (await import("../watch.js")).watch({ ...options, paths }, command);
      if (options.printOut) {
        const { configuredOutput } = await import("../../api/generation.js");
        return say(configuredOutput({ ...options, paths }));
      }
      const { generate } = await import("../../api/generate.js");
      await printReport(await withProgress((onProgress) => generate({ ...options, paths, onProgress })), options);
    },
  );
}
