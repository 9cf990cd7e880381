import path from "node:path";
import { withLock } from "../io/lock.js";
import { readOwnedFile, writeOwnedFile } from "../io/owned-file.js";
import type { Waiver } from "../model/config.js";
import { ExtgenError } from "../model/error.js";
import { identityOf } from "../model/waiver.js";
import { readConfig } from "../read/config.js";
import { appendToList } from "./config-text.js";
import { shownPath, type Workspace } from "./workspace.js";

/** Appends waivers to the config, and creates it if there is none. */
export async function addWaivers(workspace: Workspace, waivers: Waiver[]): Promise<void> {
  const { root, tree, config } = workspace;
  const [file, shown] = [path.join(root, config.file), shownPath(workspace, config.file)];
  const merged = new Set(config.values.waivers?.map(identityOf));
  if (waivers.some((waiver) => merged.has(identityOf(waiver)))) {
    throw new ExtgenError(`${shown} has this very waiver from an earlier change. Give this one a reason of its own.`);
  }
  await withLock(root, () => {
    // Another run may have written to it while this one was checking.
    const present = new Set(readConfig(tree, config.file).values.waivers?.map(identityOf));
    const added = waivers.filter((waiver) => !present.has(identityOf(waiver))).map((waiver) => ({ ...waiver }));
    if (added.length > 0) writeOwnedFile(file, appendToList(readOwnedFile(file, shown) ?? "{}\n", "waivers", added));
  });
}
