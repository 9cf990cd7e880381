import { STAGES, type Stage } from "../model/extension.js";

const EDITION = /^(?:draft|\d{4}-\d{2}-\d{2})$/;

/** What the folders around a document say about it. The innermost folder of each kind counts. */
export function layoutOf(file: string): { stage: Stage | null; edition: string | null } {
  const folders = file.toLowerCase().split("/").slice(0, -1).reverse();
  return {
    stage: folders.find((folder): folder is Stage => STAGES.some((stage) => stage === folder)) ?? null,
    edition: folders.find((folder) => EDITION.test(folder)) ?? null,
  };
}
