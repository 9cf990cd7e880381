import type { Command } from "commander";
import { type TestOptions, test } from "../../api/conformance.js";
import { TIMEOUTS } from "../../conformance/timeouts.js";
import { type PrintOptions, printReport } from "../print.js";
import { seedOption, serverIn, withServer } from "./server-arguments.js";

export function registerTest(program: Command): void {
  withServer(program.command("test"), TIMEOUTS.test)
    .description("test a live server against the specs; calls its methods, which may change its data")
    .addOption(seedOption())
    .option("--allow-remote", "allow a URL that is not on this machine")
    .action(async (args: string[], options: TestOptions & PrintOptions & { header?: string[] }) => {
      await printReport(await test({ ...options, ...serverIn("test", args, options.header) }), options);
    });
}
