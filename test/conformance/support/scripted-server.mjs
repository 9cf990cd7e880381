// node scripted-server.mjs wrong | endless | crash | stubborn PID_FILE: a stdio server with a fault that no SDK would let it have.
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";

const [mode, pidFile] = process.argv.slice(2);

if (mode === "crash") {
  console.error("Missing API key");
  process.exit(3);
}

if (mode === "stubborn") {
  process.on("SIGTERM", () => {});
  const helper = spawn(process.execPath, ["-e", "setTimeout(() => {}, 120_000)"], { stdio: "inherit" });
  writeFileSync(pidFile, JSON.stringify([process.pid, helper.pid]));
} else {
  const wrong = { "com.example/search": { limit: "many" }, search: true };
  const results = {
    initialize: {
      protocolVersion: "2025-11-25",
      capabilities: { tools: {}, extensions: mode === "wrong" ? wrong : {} },
      serverInfo: { name: mode, version: "1" },
    },
    "tools/list": {
      tools: [{ name: "find", inputSchema: { type: "object" }, icons: [{ src: "javascript:alert(1)" }] }],
    },
  };
  const write = (message) => console.log(JSON.stringify({ jsonrpc: "2.0", ...message }));
  console.log("Listening on stdio");
  for await (const line of createInterface({ input: process.stdin })) {
    const { id, method } = JSON.parse(line);
    if (id === undefined || method === undefined) continue;
    write({ id: "from-server", method: "ping" });
    if (mode === "endless") results["tools/list"] = { tools: [], nextCursor: String(id) };
    write(
      results[method] ? { id, result: results[method] } : { id, error: { code: -32601, message: "Method not found" } },
    );
  }
}
