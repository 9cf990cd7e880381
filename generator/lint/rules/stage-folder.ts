import { STAGES } from "../../model/extension.js";
import { nameOf } from "../../model/identifier.js";
import { layoutOf } from "../../read/layout.js";
import { standingOf } from "../repository.js";
import type { LintRule } from "../rule.js";

export const stageFolder: LintRule = {
  name: "stage-folder",
  level: "warning",
  summary: "A spec is in no stage folder, in an official repository or one that is laid out by stage.",
  reason: "Under SEP-3392 the folder gives the stage, and the stage decides which changes are allowed.",
  example: "specification/alpha/search/search.md",
  remedy: `Move it to \`specification/STAGE/NAME/\`, where STAGE is one of ${STAGES.join(", ")}.`,
  *check(extension, { tree }) {
    const { id, file, stage, edition } = extension;
    if (layoutOf(file).stage !== null) return;
    const amongStages =
      file.startsWith("specification/") && STAGES.some((folder) => tree.kind(`specification/${folder}`) === "folder");
    if (!amongStages && standingOf(extension, tree) !== "official") return;
    yield {
      message: "The document is in no stage folder.",
      hint: `Move it to specification/${stage ?? `{${STAGES.join(",")}}`}/${nameOf(id)}/${edition ?? "draft"}/.`,
    };
  },
};
