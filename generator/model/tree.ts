/**
 * The files of a repository at one version: the working tree, a git commit or a folder.
 * Paths are relative to its root and use `/`; the root is `"."`. Nothing outside the root can be reached.
 */
export interface Tree {
  /** The name of the repository's folder, such as `ext-tasks`. */
  readonly name: string;
  kind(path: string): "file" | "folder" | undefined;
  /** The text, without a BOM and with `\n` line ends. Throws an `ExtgenError` if it is too large or unreadable. */
  read(path: string): string | undefined;
  /** Every file at or under `folder`, sorted. Doesn't descend into `node_modules` or dot-folders. */
  list(folder: string): string[];
}
