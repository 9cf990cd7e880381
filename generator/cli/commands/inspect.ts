import type { Command } from "commander";
import { isFailure } from "../../model/finding.js";
import type { Location } from "../../model/project.js";
import { formatOption, withPaths } from "../options.js";
import { withProgress } from "../progress.js";

export function registerInspect(program: Command): void {
  withPaths(program.command("inspect"))
    .description("show what was read, and from where")
    .addOption(formatOption(["text", "json"]))
    .action(async (paths: string[], options: Location & { format: "text" | "json" }) => {
      const { inspect } = await import("../../api/inspect.js");
      const { formatInspection } = await import("../../report/inspect.js");
      const reading = await withProgress((onProgress) => inspect({ ...options, paths, onProgress }));
      process.stdout.write(formatInspection(reading, options.format));
      const hasErrors = reading.findings.some((found) => isFailure(found));
      process.exitCode = reading.extensions.length === 0 ? 2 : hasErrors ? 1 : 0;
    });
}
