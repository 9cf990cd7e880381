import { isMap, isNode, isScalar, isSeq, LineCounter, parseAllDocuments } from "yaml";

/** A YAML example as JSON with every key on the line where it was, and its opening comments. Undefined if it isn't YAML. */
export function yamlAsJson(text: string): string | undefined {
  const lineCounter = new LineCounter();
  const documents = parseAllDocuments(text, { lineCounter, prettyErrors: false, uniqueKeys: false });
  if (documents.some(({ errors }) => errors.length > 0)) return undefined;

  let line = 1;
  const written = (node: unknown): string => {
    if (!isNode(node)) return "null";
    const start = Math.max(line, lineCounter.linePos(node.range?.[0] ?? 0).line);
    const breaks = "\n".repeat(start - line);
    line = start;
    if (isMap(node)) return `${breaks}{${node.items.map(({ key, value }) => `${keyText(key)}:${written(value)}`)}}`;
    if (isSeq(node)) return `${breaks}[${node.items.map(written)}]`;
    return breaks + (isScalar(node) ? JSON.stringify(node.value) : "...");
  };
  const keyText = (key: unknown): string => written(key).replace(/^(\n*)([^"\n].*)/, '$1"$2"');
  return documents
    .map(({ commentBefore, contents }) => {
      const [first] = isMap(contents) ? contents.items : [];
      const comments = [commentBefore, contents?.commentBefore, isNode(first?.key) ? first.key.commentBefore : ""];
      return `/*${comments.join(" ").replace(/[\n*]/g, " ")}*/${written(contents)}`;
    })
    .join(",");
}
