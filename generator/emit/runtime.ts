import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { type Transpiled, transpile } from "./transpile.js";

// The build replaces this module with its value, so an installed extgen neither reads nor transpiles templates/.

interface Runtime {
  /** Each file of templates/, by its path without the ending. */
  modules: Record<string, Transpiled>;
  /** The licence of the helpers that generated checks call. */
  helpersLicence: string;
}

const folder = new URL("../../templates/", import.meta.url);
const licence = createRequire(import.meta.url).resolve("json-schema-to-typescript/LICENCE.md");

export const RUNTIME: Runtime = {
  modules: Object.fromEntries(
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .map((file) => file.replaceAll("\\", "/"))
      .filter((file) => file.endsWith(".ts"))
      .sort()
      .map((file) => [file.slice(0, -".ts".length), transpile(file, readFileSync(new URL(file, folder), "utf8"))]),
  ),
  helpersLicence: readFileSync(licence, "utf8").trim(),
};
