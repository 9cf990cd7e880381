import { printableJson } from "../../text/printable.js";
import type { Report } from "../report.js";

export function formatJson({ ok, command, summary, findings, ...rest }: Report): string {
  return printableJson({ ok, command, summary, findings, ...rest });
}
