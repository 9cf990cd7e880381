import type { Command } from "commander";
import { registerProbe } from "./probe.js";

/** The commands that talk to a peer. */
export const CONFORMANCE_COMMANDS: ((program: Command) => void)[] = [registerProbe];
