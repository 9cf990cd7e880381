import { emitPackage } from "../../generator/emit/package.js";
import { writeFiles } from "../../generator/io/write.js";
import { readProject } from "../../generator/read/project.js";
import { memoryProject } from "./memory-project.js";

/** Reads `{ "specs/x.md": text }` and writes the package to `folder`. Returns its files. */
export async function generatePackage(files, folder, name = "mcp-extensions", options = {}) {
  const { extensions, findings } = await readProject(memoryProject(files));
  const errors = findings.filter(({ level }) => level === "error");
  if (errors.length > 0) throw new Error(JSON.stringify(errors, null, 2));
  const output = emitPackage(extensions, { name, ...options });
  writeFiles(folder, output);
  return new Map([...output].map(([file, content]) => [file, content.toString()]));
}
