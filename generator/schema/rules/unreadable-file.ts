import type { Rule } from "../../model/finding.js";

export const unreadableFile: Rule = {
  name: "unreadable-file",
  level: "error",
  summary: "A file that can't be read as text inside the repository.",
  reason: "Files are UTF-8, and a symbolic link may not lead out of the repository.",
  example: "A spec saved as UTF-16.",
  remedy: "Save the file as UTF-8, or replace the link with the file.",
};
