import type { Command } from "commander";

export function registerExplain(program: Command): void {
  program
    .command("explain")
    .description("describe a rule, or list them all")
    .argument("[rule]", "a rule's name, as a report shows it")
    .action(async (rule?: string) => {
      const { explain } = await import("../../report/explain.js");
      process.stdout.write(explain(rule));
    });
}
