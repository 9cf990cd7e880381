import type { Command } from "commander";
import type { ServerOptions } from "../../api/conformance.js";
import { TIMEOUTS } from "../../conformance/timeouts.js";
import { type PrintOptions, printReport } from "../print.js";
import { serverIn, withServer } from "./server-arguments.js";

export function registerProbe(program: Command): void {
  withServer(program.command("probe"), TIMEOUTS.probe)
    .description("check a live server's extensions, fallbacks and icons; calls no tools")
    .action(async (args: string[], options: ServerOptions & PrintOptions & { header?: string[] }) => {
      const server = serverIn("probe", args, options.header);
      const { probe } = await import("../../api/probe.js");
      await printReport(await probe({ ...options, ...server }), options);
    });
}
