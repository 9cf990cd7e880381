import type { Json } from "../model/json.js";

/** Whether a value of some kind exists. */
export type Verdict = { result: "no" } | { result: "yes"; witness: Json } | { result: "unknown"; reason: string };
