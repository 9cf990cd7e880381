import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

/** The licence of each package that has a file among `inputs`, which are relative to `root`. */
export function notices(root: string, inputs: string[]): string {
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []));
  const sections = [...folders].sort().map((folder) => {
    const read = (file: string): string => readFileSync(path.join(root, folder, file), "utf8").trim();
    const { name, version, license } = JSON.parse(read("package.json"));
    const texts = readdirSync(path.join(root, folder))
      .filter((file) => /^(?:licen[cs]e|notice)/i.test(file))
      .map(read);
    return [`${name} ${version} (${license})`, ...texts].join("\n\n");
  });
  return `${["extgen bundles the following packages.", ...sections].join(`\n\n${"=".repeat(80)}\n\n`)}\n`;
}
