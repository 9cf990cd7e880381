import { existsSync } from "node:fs";
import type { Command } from "commander";
import type { AcceptOptions } from "../../api/accept.js";
import { counted } from "../../model/names.js";
import { headline, placeOf } from "../../report/phrases.js";
import { printable } from "../../text/printable.js";
import { againstOption, policyOption, withPaths } from "../options.js";
import { say } from "../print.js";

export function registerAccept(program: Command): void {
  withPaths(program.command("accept").argument("[id]", "accept only the changes to this extension"))
    .description("write a waiver into the config for each change that fails the gate now")
    .requiredOption("--reason <text>", "why the changes are acceptable")
    .addOption(againstOption())
    .addOption(policyOption())
    .option("--strict", "also accept the changes that need review")
    .option("--dry-run", "show what would be accepted and write nothing")
    .action(async (first: string | undefined, rest: string[], options: AcceptOptions) => {
      const { accept } = await import("../../api/accept.js");
      const [id, paths] = first !== undefined && existsSync(first) ? [undefined, [first, ...rest]] : [first, rest];
      const { file, waivers, accepted, remaining } = await accept({ ...options, id, paths });
      for (const found of accepted) say(printable(`${placeOf(found)}  ${found.rule}  ${headline(found)}`));
      const verb = options.dryRun ? "Would write" : "Wrote";
      say(
        waivers.length > 0 ? `${verb} ${counted(waivers.length, "waiver")} to ${file}.` : "There is nothing to accept.",
      );
      if (remaining.length > 0) say(`extgen check still fails, on ${counted(remaining.length, "other finding")}.`);
    });
}
