import type { Config, ConfigFile } from "../model/config.js";
import { refuse } from "../model/error.js";
import type { Tree } from "../model/tree.js";
import { describeErrors } from "../schema/ajv-errors.js";
import { validateConfig } from "../schema/ajv-validators.js";
import { parseJson } from "../schema/json-source.js";
import { invalidConfig } from "../schema/rules/invalid-config.js";

/** Reads and checks the config at `file`; a missing one is empty. Throws an `ExtgenError`. */
export function readConfig(tree: Tree, file: string): Config {
  const text = tree.read(file);
  const { value, locate } = parseJson(text ?? "{}", file);
  if (text !== undefined && !validateConfig(value)) {
    const { pointer, message } = describeErrors(validateConfig.errors ?? [], value);
    refuse(invalidConfig, `In the config, ${message}.`, locate(pointer));
  }
  const values = value as ConfigFile;
  const unexplained = values.waivers?.findIndex(({ reason }) => reason.trim() === "") ?? -1;
  if (unexplained >= 0) {
    refuse(
      invalidConfig,
      "A waiver needs a reason: say why the change is acceptable.",
      locate(`/waivers/${unexplained}/reason`),
    );
  }
  return { file, values, locate };
}
