import { childPointer } from "../../schema/pointer.js";
import type { Complaint } from "../rule.js";
import type { Contradiction } from "./contradictions.js";

/** A contradiction in words, at the place of the first description. `whole` names the value that was compared. */
export function complaintAbout({ path, says, places: [here, there] }: Contradiction, whole: string): Complaint {
  const field = path.length > 0 ? `\`${path.join(".").replaceAll(".*", "[]")}\`` : whole;
  return {
    ...here,
    pointer: childPointer("", ...path),
    message: `${field} is ${says[0]} here, but ${says[1]} in ${there.file}:${there.line}.`,
  };
}
