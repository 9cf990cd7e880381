import { chooseEditions } from "../model/editions.js";
import type { Extension } from "../model/extension.js";
import type { Finding } from "../model/finding.js";
import { findDocuments } from "../read/project.js";
import { noSpecs, readFiles, refuseErrors } from "../workspace/read.js";
import { shownPath, type Workspace } from "../workspace/workspace.js";

/** The specs that a live peer is held to, in one edition each. `isOptional`: there may be none, unless paths were named. */
export async function readPeerSpecs(
  workspace: Workspace,
  edition: string | undefined,
  isOptional = false,
): Promise<Extension[]> {
  const reading = await readFiles(workspace, findDocuments(workspace));
  refuseErrors(reading);
  if (reading.extensions.length === 0 && (!isOptional || workspace.paths.length > 0)) throw noSpecs(workspace, reading);
  return chooseEditions(reading.extensions, edition ?? workspace.config.values.package?.edition);
}

/** With its file as the user would type it. A peer's address stays as it is. */
export function shownAt<Placed extends Pick<Finding, "file">>(workspace: Workspace, placed: Placed): Placed {
  return placed.file.includes("://") ? placed : { ...placed, file: shownPath(workspace, placed.file) };
}
