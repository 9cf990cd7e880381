import { createHash } from "node:crypto";
import { stringify } from "yaml";
import { isJsonObject, type Json, type JsonObject } from "../../model/json.js";
import { nodesOf, replacedIn } from "../values/paths.js";
import { remember } from "./remember.js";

const DIGEST = /^(sha(?:256|384|512)):/;

/** The contents behind the URIs in the mock's results. A client that verifies what it reads finds them as described. */
export class Files {
  readonly #texts = new Map<string, string>();

  read(uri: string): string {
    return this.#texts.get(uri) ?? `The contents of ${uri}\n`;
  }

  /** The result with the true `size` and `digest` beside each `uri`. A file that is said to have `frontmatter` gets it. */
  describedTruly(result: JsonObject): JsonObject {
    const described = nodesOf(result).flatMap(([path, node]) =>
      isJsonObject(node) && typeof node.uri === "string" ? { path, node, uri: node.uri } : [],
    );
    for (const { node, uri } of described) {
      if (isJsonObject(node.frontmatter)) {
        remember(
          this.#texts,
          uri,
          `---\n${stringify(node.frontmatter, { lineWidth: 0 })}---\n\nThe contents of ${uri}\n`,
        );
      }
    }
    let truthful = result;
    for (const { path, node, uri } of described) {
      for (const [field, value] of factsAbout(this.read(uri), node))
        truthful = replacedIn(truthful, [...path, field], value);
    }
    return truthful;
  }
}

function factsAbout(text: string, { size, digest }: JsonObject): [field: string, value: Json][] {
  const facts: [string, Json][] = typeof size === "number" ? [["size", Buffer.byteLength(text)]] : [];
  const algorithm = DIGEST.exec(String(digest))?.[1];
  if (algorithm) facts.push(["digest", `${algorithm}:${createHash(algorithm).update(text).digest("hex")}`]);
  return facts;
}
