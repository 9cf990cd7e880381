import type { Side } from "../../model/declarations.js";
import type { Extension } from "../../model/extension.js";
import { code, fenced } from "../../text/markdown.js";
import { SETTINGS } from "../contents/settings.js";
import { handledBy, handlerLines } from "../examples/handlers.js";
import { jobsOf } from "../examples/jobs.js";
import { plainSample, settingsSample } from "../examples/sample.js";
import { expression, literal } from "../printer.js";

const INFO = '{ name: "example", version: "1.0.0" }';

/** A server and a client that compile and run as they stand, for version 2.5 or later of the SDK. */
export function programsOf(extension: Extension, importPath: string): string[] {
  const program = (side: Side, imports: string[], main: string[]): string[] => {
    const head = [...imports, `import * as extension from ${literal(importPath)};`].join("\n");
    const parts = [head, pluginOf(extension, side), main.join("\n"), ...jobsOf(extension, side, plainSample)];
    return [`A ${side}, as ${code(`${side}.ts`)}:`, fenced("ts", parts.join("\n\n"))];
  };
  const options = optionsOf(extension);
  return [
    ...program(
      "server",
      [
        'import { McpServer } from "@modelcontextprotocol/server";',
        'import { serveStdio } from "@modelcontextprotocol/server/stdio";',
      ],
      [...options, `serveStdio(() => new McpServer(${INFO}, options));`],
    ),
    ...program(
      "client",
      [
        'import { Client } from "@modelcontextprotocol/client";',
        'import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";',
      ],
      [
        ...options,
        `const client = new Client(${INFO}, options);`,
        'await client.connect(new StdioClientTransport({ command: "node", args: ["server.js"] }));',
        "console.log(extension.serverSupport(client).status);",
        ...firstCall(extension),
        "await client.close();",
      ],
    ),
  ];
}

function pluginOf(extension: Extension, side: Side): string {
  const sample = settingsSample(extension, side, plainSample);
  const fromEnvironment = `extension.${SETTINGS[side]}.parse(JSON.parse(process.env.${side.toUpperCase()}_SETTINGS ?? "{}"))`;
  const handlers = handledBy(extension, side).flatMap((method) => handlerLines(method, plainSample));
  return [
    `const plugin = extension.${side}({`,
    `  settings: ${sample ? expression(sample) : fromEnvironment},`,
    ...(handlers.length > 0 ? ["  handlers: {", ...handlers.map((line) => `    ${line}`), "  },"] : []),
    "});",
  ].join("\n");
}

function optionsOf({ requires }: Extension): string[] {
  if (requires.length === 0) return ["const options = { extensions: [plugin] };"];
  const capabilities = { extensions: Object.fromEntries(requires.map((id) => [id, {}])) };
  return [
    "// This only declares the required extensions. A real program lists their plugins beside this one.",
    `const options = { extensions: [plugin], capabilities: ${expression(capabilities)} };`,
  ];
}

/** A request that the example server answers. */
function firstCall(extension: Extension): string[] {
  for (const { name, kind, when, params, result } of handledBy(extension, "server")) {
    if (kind !== "request" || when !== null) continue;
    const [sent, answer] = [params, result].map((shape) => plainSample(shape?.schema ?? true, "object"));
    if (sent && answer) return [`console.log(await extension.call(client, ${literal(name)}, ${expression(sent)}));`];
  }
  return [];
}
