import { refuse } from "../../model/error.js";
import type { Finding } from "../../model/finding.js";
import type { Tree } from "../../model/tree.js";
import { unreadableFile } from "../../schema/rules/unreadable-file.js";
import { attempt } from "../problems.js";
import { glanceAt } from "./glance.js";
import { filesInReach, isNamedAsSpecification, TYPESCRIPT_FILE } from "./search.js";

/** What can't be decoded can't be tied to the extension. Where its name says that it is the source, that is an error. */
export function refuseMisencoded(tree: Tree, document: string, links: Set<string>): void {
  const { own, undated } = filesInReach(tree, document);
  const sources = [...own, ...undated].filter((file) => TYPESCRIPT_FILE.test(file) && isNamedAsSpecification(file));
  const file = sources.find((it) => !glanceAt(tree, it) && isMisencoded(tree, it));
  if (file === undefined) return;
  links.add(file);
  const message = `The file is not UTF-8 text. Save it as UTF-8, or name the sources of ${document} under "messages" in the config.`;
  refuse(unreadableFile, message, { file, line: 1 });
}

function isMisencoded(tree: Tree, file: string): boolean {
  const faults: Finding[] = [];
  const text = attempt(faults, () => tree.read(file));
  return text?.includes("\0") ?? faults.some(({ rule }) => rule === unreadableFile.name);
}
