import type { Command } from "commander";
import type { MockOptions } from "../../api/conformance.js";
import { withPaths } from "../options.js";
import { printFinding, say } from "../print.js";
import { editionOption, seedOption, wholeNumber } from "./server-arguments.js";

export function registerMock(program: Command): void {
  withPaths(program.command("mock"))
    .description("serve the specs to a client under development, and print what it gets wrong")
    .option("--port <port>", "serve HTTP on 127.0.0.1, with 0 for any free port (default: stdio)", wholeNumber(65_535))
    .addOption(editionOption())
    .addOption(seedOption())
    .action(async (paths: string[], given: MockOptions) => {
      const options = { ...given, paths, onFinding: printFinding };
      const { mock, mockOnStdio } = await import("../../api/mock.js");
      if (options.port === undefined)
        return mockOnStdio(options, (ids) => say(`Serving ${ids.join(", ")} on stdio.`, process.stderr));
      const { url, extensions } = await mock(options);
      say(`Serving ${extensions.join(", ")} at ${url}`);
    });
}
