/** A Tree over `{ path: text }`. */
export function memoryTree(files, name = "repo") {
  const paths = Object.keys(files).sort();
  const under = (folder) => paths.filter((path) => folder === "." || path === folder || path.startsWith(`${folder}/`));
  return {
    name,
    kind: (path) => (Object.hasOwn(files, path) ? "file" : under(path).length > 0 ? "folder" : undefined),
    read: (path) => (Object.hasOwn(files, path) ? files[path] : undefined),
    list: under,
  };
}
