import { readdirSync, readFileSync } from "node:fs";
import { type Transpiled, transpile } from "./transpile.js";

// The build replaces this module with its value, so an installed extgen neither reads nor transpiles templates/.

const folder = new URL("../../templates/", import.meta.url);

/** Each file of templates/, by its path without the ending. */
export const RUNTIME: Record<string, Transpiled> = Object.fromEntries(
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => file.endsWith(".ts"))
    .sort()
    .map((file) => [file.slice(0, -".ts".length), transpile(file, readFileSync(new URL(file, folder), "utf8"))]),
);
