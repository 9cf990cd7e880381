const LETTER = "A-Za-z0-9";

export interface Found {
  entry: string;
  start: number;
  end: number;
}

/**
 * Words and phrases that say the same thing to a reader, matched whatever their letter case. A `*` at the end of a
 * word stands for any ending, and a space for any gap or hyphen. Every list stands in this folder, and a test holds
 * each entry to an example.
 */
export class Words {
  readonly entries: readonly string[];
  #anywhere: RegExp | undefined;
  #whole: RegExp | undefined;

  constructor(...entries: string[]) {
    // The longest first, so that "must not" is found where "must" would be too.
    this.entries = entries.toSorted((a, b) => b.length - a.length);
  }

  /** The first entry that stands in the text, and where. */
  find(text: string): Found | undefined {
    this.#anywhere ??= new RegExp(this.entries.map((entry) => `(${bounded(entry)})`).join("|"), "i");
    const match = this.#anywhere.exec(text);
    return match ? { entry: this.#entryOf(match), start: match.index, end: match.index + match[0].length } : undefined;
  }

  /** The entry that is the whole of the text. */
  match(text: string): string | undefined {
    this.#whole ??= new RegExp(`^(?:${this.entries.map((entry) => `(${patternOf(entry)})`).join("|")})$`, "i");
    const match = this.#whole.exec(text.trim());
    return match ? this.#entryOf(match) : undefined;
  }

  findAll(text: string): Found[] {
    const all: Found[] = [];
    for (let from = 0, found = this.find(text); found; found = this.find(text.slice(from))) {
      all.push({ entry: found.entry, start: from + found.start, end: from + found.end });
      from += found.end;
    }
    return all;
  }

  /** What follows the entry that opens the text, or undefined if none opens it. */
  after(text: string): string | undefined {
    const trimmed = text.trimStart();
    const found = this.find(trimmed);
    return found?.start === 0 ? trimmed.slice(found.end).trimStart() : undefined;
  }

  /** What precedes the entry that closes the text, or undefined if none closes it. */
  before(text: string): string | undefined {
    const trimmed = text.trimEnd();
    const found = this.findAll(trimmed).at(-1);
    return found?.end === trimmed.length ? trimmed.slice(0, found.start).trimEnd() : undefined;
  }

  /** The text without the run of entries that opens it. */
  trimStart(text: string): string {
    const rest = this.after(text);
    return rest === undefined ? text.trimStart() : this.trimStart(rest);
  }

  /** The text without the run of entries that closes it. */
  trimEnd(text: string): string {
    const rest = this.before(text);
    return rest === undefined ? text.trimEnd() : this.trimEnd(rest);
  }

  open(text: string): boolean {
    return this.after(text) !== undefined;
  }

  close(text: string): boolean {
    return this.before(text) !== undefined;
  }

  areIn(text: string): boolean {
    return this.find(text) !== undefined;
  }

  include(text: string): boolean {
    return this.match(text) !== undefined;
  }

  #entryOf(match: RegExpExecArray): string {
    return this.entries[match.findIndex((group, index) => index > 0 && group !== undefined) - 1] ?? "";
  }
}

function patternOf(entry: string): string {
  return entry
    .replace(/[\\^$.+?()[\]{}|]/g, "\\$&")
    .replaceAll(" ", "[\\s-]+")
    .replaceAll("*", "[a-z]*");
}

/** Scripts without spaces have no edges to their words. */
function bounded(entry: string): string {
  const before = /^\w/.test(entry) ? `(?<![${LETTER}])` : "";
  const after = /[\w*]$/.test(entry) ? `(?![${LETTER}])` : "";
  return before + patternOf(entry) + after;
}
