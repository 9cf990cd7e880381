import { groupBy } from "../../model/collections.js";
import { childPointer } from "../../schema/pointer.js";
import type { Complaint } from "../rule.js";
import type { Contradiction } from "./contradictions.js";

/** Contradictions in words, at the place of the first description. The fields that one place lacks are told together. */
export function complaintsAbout(all: Contradiction[]): Complaint[] {
  const alike = groupBy(all, ({ says, places: [here] }) => JSON.stringify([says, here]));
  return [...alike.values()].map((group) => {
    const { path, says, places } = group[0] as Contradiction;
    const [here, there] = places;
    const fields = `${group.map(labelOf).join(", ")} ${group.length > 1 ? "are" : "is"}`;
    const message = `${fields} ${says[0]} here, but ${says[1]} in ${there.file}:${there.line}.`;
    return { ...here, pointer: childPointer("", ...path), message };
  });
}

function labelOf({ path }: Contradiction): string {
  return path.length > 0 ? `\`${path.join(".").replaceAll(".*", "[]")}\`` : "The value";
}
