import { readConfig } from "../../generator/read/config.js";
import { memoryTree } from "./memory-tree.js";

/** A Project over `{ path: text }`, with the config that is among the files. */
export function memoryProject(files, name = "repo") {
  const tree = memoryTree(files, name);
  return { tree, config: readConfig(tree, "extgen.config.json"), paths: [] };
}
