import type { Surface } from "../../model/declarations.js";
import type { Wording } from "../../model/requirement.js";
import type { Page } from "../page.js";
import { readRequirements } from "./requirements.js";

export function readWording(pages: Page[], _surface: Surface): Wording {
  return {
    requirements: pages.flatMap(({ outline: { root, file } }) => readRequirements(root).map((it) => ({ ...it, file }))),
  };
}
