import { type Command, Option } from "commander";
import { POLICIES } from "../model/config.js";
import { FORMATS } from "../report/report.js";

/** Adds `[paths...]` and `--config`. */
export function withPaths(command: Command): Command {
  return withConfig(command).argument(
    "[paths...]",
    "spec files or folders (default: the config's, else specs/ and specification/)",
  );
}

export function withConfig(command: Command): Command {
  return command.option("--config <file>", "the config (default: the nearest extgen.config.json)");
}

export function formatOption(formats: readonly string[] = FORMATS): Option {
  return new Option("--format <format>", "how to print the result").choices(formats).default("text");
}

export function summaryOption(): Option {
  return new Option("--summary <file>", "also append the Markdown report to a file");
}

export function policyOption(): Option {
  return new Option("--policy <policy>", "what a break demands (default: the config's, else new-identifier)").choices(
    POLICIES,
  );
}

export function againstOption(): Option {
  return new Option(
    "--against <base>",
    "git ref, folder, file, .tgz or npm:NAME@VERSION (default: the base of the change)",
  );
}
