import { posix } from "node:path";
import { isJsonObject, type Json } from "../model/json.js";
import { type Tree, upwardsFrom } from "../model/tree.js";

const PRETTIER_FILES = ["", ".json", ".yaml", ".yml", ".js", ".mjs", ".cjs"].map((ending) => `.prettierrc${ending}`);
const STYLE_FILES = [...PRETTIER_FILES, "prettier.config.js", "prettier.config.mjs", "package.json", ".editorconfig"];
const DEFAULT_WIDTH = 80;

/** JSON as Prettier would print it in `folder`: with the repository's indentation, and each list on a line if it fits. */
export function prettyJson(value: object, tree: Tree, folder: string): string {
  const texts = (names: string[]): string =>
    upwardsFrom(folder)
      .flatMap((above) => names.map((name) => tree.read(posix.join(above, name)) ?? ""))
      .join("\n");
  const settings = texts(STYLE_FILES);
  const number = (pattern: RegExp): number => Number(pattern.exec(settings)?.[1]);
  const width = number(/(?:printWidth|max_line_length)\W+(\d+)/) || DEFAULT_WIDTH;
  const usual = /useTabs\W+true/.test(settings) ? "\t" : " ".repeat(number(/tabWidth\W+(\d)/) || 2);
  const indent = /^[ \t]+(?=")/m.exec(texts(["package.json"]))?.[0] ?? usual;

  const print = (item: Json, margin: string, key: string): string => {
    const lines = (members: string[]): string =>
      `\n${members.map((it) => margin + indent + it).join(",\n")}\n${margin}`;
    if (isJsonObject(item)) {
      const members = Object.entries(item).map(([name, it]) => print(it, margin + indent, `${JSON.stringify(name)}: `));
      return `${key}{${lines(members)}}`;
    }
    if (!Array.isArray(item)) return key + JSON.stringify(item);
    const items = item.map((it) => JSON.stringify(it));
    const oneLine = `${key}[${items.join(", ")}]`;
    // A comma follows it.
    return (margin + oneLine).replace("\t", "  ").length < width ? oneLine : `${key}[${lines(items)}]`;
  };
  return `${print(value as Json, "", "")}\n`;
}
