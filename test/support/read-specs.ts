import { readProject } from "../../generator/read/project.js";
import { memoryProject } from "./memory-project.js";

/** The extensions that documents such as `{ "specs/x.md": text }` define. */
export async function readSpecs(files) {
  const { extensions, findings } = await readProject(memoryProject(files));
  const error = findings.find(({ level }) => level === "error");
  if (error) throw new Error(`${error.file}:${error.line}: ${error.message}`);
  return extensions;
}
