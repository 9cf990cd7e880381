import { Command, CommanderError } from "commander";
import { ExtgenError, messageOf } from "../model/error.js";
import { COMMANDS } from "./commands/index.js";
import { printError, VERSION } from "./print.js";

const program = new Command("extgen")
  .description("Generate typed npm packages from MCP extension specs, and stop breaks under an old identifier.")
  .version(VERSION)
  .enablePositionalOptions()
  .showHelpAfterError("(add --help for the options)")
  .addHelpText("after", "\nExit codes: 0 passed, 1 findings, 2 could not run.")
  .exitOverride();

for (const register of COMMANDS) register(program);

let running: Command | undefined;
program.hook("preAction", (_program, command) => {
  running = command;
});

// A reader such as `head` may close the pipe early.
process.stdout.on("error", () => process.exit());

// Node.js exits with 0 when nothing is left to wait for, even if the command never came to an end.
const failUnfinished = (): void => process.exit(2);
process.once("beforeExit", failUnfinished);

program
  .parseAsync()
  .finally(() => process.off("beforeExit", failUnfinished))
  .catch(async (error: unknown) => {
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
    if (process.env.EXTGEN_DEBUG) console.error(error);
    if (!(error instanceof CommanderError)) await printError(asExtgenError(error), running);
  });

function asExtgenError(error: unknown): ExtgenError {
  if (error instanceof ExtgenError) return error;
  const isSystemError = error instanceof Error && "syscall" in error;
  const advice = " This is a fault in extgen: please report it, with the output under EXTGEN_DEBUG=1.";
  return new ExtgenError(`${messageOf(error)}.${isSystemError ? "" : advice}`);
}
