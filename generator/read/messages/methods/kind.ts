import type { Method } from "../../../model/declarations.js";
import { wordsOf } from "../../prose/names.js";
import { withoutCode } from "../../prose/text.js";
import { METHOD, NOTIFICATION, REQUEST } from "../../words/messages.js";

/** The kind of message that a label names first, also inside a name such as `FullNotification`. */
export function kindIn(label: string): Method["kind"] | undefined {
  const word = wordsOf(withoutCode(label)).find((it) => REQUEST.include(it) || NOTIFICATION.include(it));
  if (word === undefined) return undefined;
  return REQUEST.include(word) ? "request" : "notification";
}

/** Whether a word is "method", "request", "notification" or the like. */
export function isKindOfMessage(word: string): boolean {
  return [METHOD, REQUEST, NOTIFICATION].some((words) => words.include(word));
}
