/** A licence comment may come first. Past 1,000 lines, the two rules are taken for mere rules. */
const FRONT_MATTER =
  /^((?:\s*<!--(?:[^-]|-(?!->)){0,5000}-->)?\s*---[ \t]*\n)((?:.*\n){0,1000}?)(?:---|\.\.\.)[ \t]*(?:\n|$)/;

export interface FrontMatterText {
  yaml: string;
  /** The line on which `yaml` starts. */
  firstLine: number;
  /** The line of the closing `---`. */
  lastLine: number;
}

export function findFrontMatter(text: string): FrontMatterText | undefined {
  const [, opening, yaml] = FRONT_MATTER.exec(text) ?? [];
  if (opening === undefined || yaml === undefined) return undefined;
  const firstLine = opening.split("\n").length;
  return { yaml, firstLine, lastLine: firstLine + yaml.split("\n").length - 1 };
}
