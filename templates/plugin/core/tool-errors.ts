import { SpecError } from "../../errors.js";
import { isFields } from "../../values.js";
import type { Installation } from "../installation.js";
import { contextOf, type SdkContext } from "../sdk.js";

type Execute = (tool: unknown, args: unknown, ctx: SdkContext) => unknown;

/**
 * `McpServer` turns whatever a tool's callback throws into text, and so would lose the code and data of the spec's
 * own errors. They are noted on their way there, and thrown again from outside.
 */
export function passToolErrors({ use }: Installation, server: unknown): void {
  if (!isFields(server) || typeof server.executeToolHandler !== "function") return;
  const execute: Execute = server.executeToolHandler.bind(server);
  const thrown = new WeakMap<object, SpecError>();
  server.executeToolHandler = async (tool: unknown, args: unknown, ctx: SdkContext) => {
    try {
      return await execute(tool, args, ctx);
    } catch (error) {
      if (error instanceof SpecError) thrown.set(contextOf(ctx).mcpReq.signal, error);
      throw error;
    }
  };
  use("tools/call", async (request, ctx, next) => {
    const result = await next(request, ctx);
    const error = thrown.get(contextOf(ctx).mcpReq.signal);
    if (error) throw error;
    return result;
  });
}
