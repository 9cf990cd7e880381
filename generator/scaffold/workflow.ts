import type { Installation } from "./installation.js";

export const WORKFLOW_FILE = ".github/workflows/extgen.yml";

/** The GitHub workflow for a project in `projectFolder`. */
export function workflow({ folder, command, extgen }: Installation, projectFolder: string): string {
  const installIn = folder === "." ? "" : `\n        working-directory: ${scalar(folder)}`;
  const runIn = projectFolder === "." ? "" : `\n        with:\n          working-directory: ${scalar(projectFolder)}`;
  return `name: extgen

on:
  pull_request:
  merge_group:
  push:
    branches: [main, master]

permissions:
  contents: read

jobs:
  specs:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - run: ${command}${installIn}
      # Lints the specs, checks the generated package if it is committed, and runs the gate.
      - uses: ${scalar(`./${extgen}/generator/action`)}${runIn}
`;
}

function scalar(path: string): string {
  return /^(?:\.\/)?[A-Za-z][\w./-]*$/.test(path) ? path : JSON.stringify(path);
}
