/** A line of a file. `file` is a path in the `Tree`; lines count from 1. */
export interface Place {
  file: string;
  line: number;
}

/** The lines from `line` to `end`, both included. */
export interface Span extends Place {
  end: number;
}

export function spanAt({ file, line }: Place): Span {
  return { file, line, end: line };
}

export function overlaps(a: Span, b: Span): boolean {
  return a.file === b.file && a.line <= b.end && b.line <= a.end;
}
