import { createHash } from "node:crypto";
import type { Waiver } from "./config.js";
import type { Finding } from "./finding.js";

/** A waiver that still needs its reason. */
export type OfferedWaiver = Omit<Waiver, "reason">;

/** Line numbers move with every edit above them. */
const LINE_NUMBERS = /\blines? \d+(?:[-–]\d+)?|(?<=\.[a-z]{2,8}):\d+/gi;

/** Tells one change from another at the same pointer. It rests on the message, as every rule says there what changed. */
export function fingerprintOf({ message }: Finding): string {
  return createHash("sha256").update(message.replace(LINE_NUMBERS, "")).digest("hex").slice(0, 8);
}

/** The waiver for exactly this finding. Only a change to an extension has one. */
export function waiverFor(found: Finding): OfferedWaiver | undefined {
  const { id, rule, level, subject, pointer = "" } = found;
  return id === undefined || (level !== "breaking" && level !== "review")
    ? undefined
    : { id, rule, ...(subject && { subject }), pointer, change: fingerprintOf(found) };
}

/** A new reason accepts the very same change again. Without a fingerprint it would accept any, so there it doesn't count. */
export function identityOf({ id, rule, subject, pointer, change, reason }: Waiver): string {
  return JSON.stringify([id, rule, subject, pointer, change, change && reason]);
}
