import { rmSync } from "node:fs";
import path from "node:path";
import { bundle, ROOT } from "./bundle.js";
import { declarations } from "./declarations.js";

const dist = path.join(ROOT, "dist");
rmSync(dist, { recursive: true, force: true });
await bundle(dist);
declarations(ROOT, path.join(dist, "types"));
