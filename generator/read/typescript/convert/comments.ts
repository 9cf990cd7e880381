import { OPTIONAL, OPTIONAL_GROUP } from "../../words/typescript.js";
import { ts } from "../compiler/api.js";

export interface Comment {
  description: string;
  tags: [name: string, text: string][];
}

/** A declaration's JSDoc, else the comment after it, else the line comments that stand directly above it. */
export function commentOn(node: ts.Node): Comment {
  const { text } = node.getSourceFile();
  const leading = ts.getLeadingCommentRanges(text, node.pos) ?? [];
  // On one line, as in `{ /** How many. */ count: number }`, the compiler takes it for the end of what came before.
  const sameLine = (ts.getTrailingCommentRanges(text, node.pos) ?? []).filter((range) => !range.hasTrailingNewLine);
  const isDoc = ({ pos }: ts.CommentRange): boolean => text.startsWith("/**", pos);
  const trailing = ts
    .getTrailingCommentRanges(text, node.end)
    ?.find((range) => range.hasTrailingNewLine || !isDoc(range));
  const single = [...sameLine, ...leading].findLast(isDoc) ?? trailing;
  const ranges = single ? [single] : directlyAbove(leading, node);
  const lines = ranges.flatMap(({ pos, end }) =>
    text
      .slice(pos, end)
      .replace(/^\/[/*]+|\*\/$/g, "")
      .split("\n"),
  );
  return parsed(lines.map((line) => line.replace(/^\s*(?:\* ?)?/, "").trimEnd()).join("\n"));
}

function directlyAbove(leading: ts.CommentRange[], node: ts.Node): ts.CommentRange[] {
  const { text } = node.getSourceFile();
  const startAfter = (index: number): number => leading[index + 1]?.pos ?? node.getStart();
  const lastGap = leading.findLastIndex(({ end }, index) => text.slice(end, startAfter(index)).split("\n").length > 2);
  return leading.slice(lastGap + 1);
}

function parsed(text: string): Comment {
  const [prose = "", ...rest] = text.split(/(?:^|\s)@(?=[A-Za-z][\w-]*(?:\s|$))/);
  const tags = rest.map((tag): [string, string] => {
    const [name = ""] = tag.split(/\s/, 1);
    return [name, tag.slice(name.length).trim()];
  });
  const tagged = tags.find(([name]) => name === "description")?.[1] ?? "";
  return { description: [prose.trim(), tagged].filter((part) => part !== "").join("\n\n"), tags };
}

/** "Optional length of the loan" and "In days (optional)" do. "A name with an optional suffix" doesn't. */
export function saysOptional({ description, tags }: Comment): boolean {
  if (tags.some(([name]) => name === "optional")) return true;
  const clauses = description.split(/[.,;:()[\]]| [-–—] /);
  // "Optional fields" heads a group, whose members have their own question marks.
  const opensWithIt = OPTIONAL.open(description) && !OPTIONAL_GROUP.open(description);
  return opensWithIt || clauses.some((clause) => OPTIONAL.include(clause));
}
