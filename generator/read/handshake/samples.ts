import type { Side } from "../../model/declarations.js";

/** For the examples of recognisers: a message in which one side declares the extension with these settings. */
export function declaring(side: Side, settings: string): string {
  const part = side === "client" ? "params" : "result";
  return `\`\`\`json\n{ "${part}": { "capabilities": { "extensions": { "com.example/ledger": ${settings} } } } }\n\`\`\`\n\n`;
}
