import type { Report } from "../report/report.js";
import { inWorkspace } from "../workspace/workspace.js";
import { generateIn } from "./generation.js";
import type { GenerateOptions } from "./options.js";

/** Writes the package. Throws an `ExtgenError`, having written nothing, if a spec is at fault. */
export function generate(options: GenerateOptions = {}): Promise<Report> {
  return inWorkspace(options, (workspace) => generateIn(workspace, options));
}
