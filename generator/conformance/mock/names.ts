import type { TestConfig } from "../../model/config.js";
import type { Extension } from "../../model/extension.js";
import type { Json } from "../../model/json.js";
import { nodesOf } from "../values/paths.js";
import { remember } from "./remember.js";

/** The identifiers that the mock knows: those in the specs' examples and the config, and those that it has given. */
export class Names {
  readonly #known = new Map<string, true>();

  constructor(specs: Extension[], { values = {} }: TestConfig) {
    for (const { value } of specs.flatMap(({ messageExamples }) => messageExamples)) this.add(value);
    this.add(values);
  }

  add(message: Json): void {
    for (const [, value] of nodesOf(message)) {
      if (typeof value === "string" || typeof value === "number") remember(this.#known, String(value), true);
    }
  }

  /** The folder of a known URI is known too. */
  has(name: Json | undefined): boolean {
    return this.#known.has(String(name)) || [...this.#known.keys()].some((known) => known.startsWith(`${name}/`));
  }
}
