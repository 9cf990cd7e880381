const OPENING = /^[{[]\s*$/;
const CLOSING = /^[}\]]\s*$/;
const INSIDE = /^(?:\s|$)/;
const FIRST_MEMBER = /^\s+(?:"[^"]*"\s*:|\{\s*(?:"|$))/;

/**
 * JSON that was pasted without a fence: a bracket alone at the margin, indented members, and the closing bracket at the
 * margin. Gives the index of that last line, if such JSON starts at `index`.
 */
export function endOfBareJson(texts: string[], index: number): number | undefined {
  if (!OPENING.test(texts[index] ?? "") || !FIRST_MEMBER.test(texts[index + 1] ?? "")) return undefined;
  let last = index + 1;
  while (last < texts.length && INSIDE.test(texts[last] ?? "")) last++;
  return CLOSING.test(texts[last] ?? "") ? last : undefined;
}
