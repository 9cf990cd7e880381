import type { Command } from "commander";
import { registerAccept } from "./accept.js";
import { registerBump } from "./bump.js";
import { registerCheck } from "./check.js";
import { CONFORMANCE_COMMANDS } from "./conformance.js";
import { registerDiff } from "./diff.js";
import { registerExplain } from "./explain.js";
import { registerGenerate } from "./generate.js";
import { registerInit } from "./init.js";
import { registerInspect } from "./inspect.js";
import { registerLint } from "./lint.js";
import { registerNew } from "./new.js";
import { registerStub } from "./stub.js";

/** In the order of `--help`. Each imports its stages only when it runs, which keeps start-up short. */
export const COMMANDS: ((program: Command) => void)[] = [
  registerGenerate,
  registerCheck,
  registerDiff,
  registerBump,
  registerAccept,
  registerInspect,
  registerLint,
  registerStub,
  ...CONFORMANCE_COMMANDS,
  registerInit,
  registerNew,
  registerExplain,
];
