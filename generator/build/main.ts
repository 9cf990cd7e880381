import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import path from "node:path";
import { bundle, ROOT } from "./bundle.js";

const dist = path.join(ROOT, "dist");
rmSync(dist, { recursive: true, force: true });
await bundle(dist);

const tsc = path.join(ROOT, "node_modules/typescript/bin/tsc");
const declarations = ["--emitDeclarationOnly", "--noCheck", "--outDir", path.join(dist, "types")];
execFileSync(process.execPath, [tsc, ...declarations], { cwd: ROOT, stdio: "inherit" });
