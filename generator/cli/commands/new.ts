import type { Command } from "commander";
import type { Location } from "../../model/project.js";
import { withConfig } from "../options.js";
import { say } from "../print.js";

export function registerNew(program: Command): void {
  withConfig(program.command("new"))
    .description("start a spec")
    .argument("<id>", "the extension's identifier, such as com.example/search")
    .action(async (id: string, options: Location) => {
      const { newSpec } = await import("../../api/scaffold.js");
      say(await newSpec(id, options));
    });
}
