import type { Command } from "commander";
import { registerMock } from "./mock.js";
import { registerProbe } from "./probe.js";
import { registerTest } from "./test.js";

/** The commands that talk to a peer. */
export const CONFORMANCE_COMMANDS: ((program: Command) => void)[] = [registerProbe, registerTest, registerMock];
