import type { Command } from "commander";
import type { GenerateOptions } from "../api/options.js";
import { Rebuilder } from "../api/rebuild.js";
import { Watcher } from "../io/watcher.js";
import { ExtgenError, messageOf } from "../model/error.js";
import { openWorkspace } from "../workspace/workspace.js";
import { type PrintOptions, printError, printReport, say } from "./print.js";

/** `generate --watch`. Runs until it is stopped: a fault in a spec is shown, and the last good output stays. */
export async function watch(options: GenerateOptions & PrintOptions, command: Command): Promise<void> {
  // A mistyped path or a broken config at the start is an error like any other.
  openWorkspace(options);
  const watcher = new Watcher();
  const rebuilder = new Rebuilder(options, watcher);
  for (let isFirst = true; ; isFirst = false) {
    try {
      await printReport(await rebuilder.run(), options);
    } catch (error) {
      await printError(error instanceof ExtgenError ? error : new ExtgenError(messageOf(error)), command);
    }
    if (isFirst) say("Watching for changes. Press Ctrl+C to stop.", process.stderr);
    await watcher.change();
  }
}
