import { type Command, Option } from "commander";
import type { StubOptions } from "../../api/stub.js";
import { SIDES } from "../../model/declarations.js";
import { withPaths } from "../options.js";
import { say } from "../print.js";

export function registerStub(program: Command): void {
  withPaths(program.command("stub").argument("<id>", "the extension's identifier"))
    .description("write a plugin file for you to fill in, or add to it what the spec has gained")
    .addOption(new Option("--side <side>", "which plugin to write").choices(SIDES).makeOptionMandatory())
    .requiredOption("--out <file>", "the TypeScript file")
    .option("--name <package>", "the generated package's npm name (default: the config's, else the one in the project)")
    .option("--edition <edition>", "use draft or a dated revision (default: the newest published)")
    .action(async (id: string, paths: string[], options: StubOptions) => {
      const { stub } = await import("../../api/stub.js");
      const { isNew, added, warnings } = await stub(id, { ...options, paths });
      if (isNew) say(`Wrote ${options.out}, a ${options.side} plugin for ${id}.`);
      else
        say(added.length > 0 ? `Added to ${options.out}: ${added.join(", ")}.` : `Nothing to add to ${options.out}.`);
      for (const warning of warnings) say(`${options.out}: ${warning}`, process.stderr);
    });
}
