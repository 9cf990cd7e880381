import type { MethodFact } from "../../facts.js";
import { statementsOf } from "../../prose/statements.js";
import type { Recogniser } from "../../recogniser.js";
import { THIS } from "../../words/messages.js";
import { topicOf } from "../topic.js";
import { isKindOfMessage, kindIn } from "./kind.js";
import { routeAround } from "./senders.js";

/** Who sends the method that a passage is about, where a sentence calls it "this request" or the like. */
export const sendersOfTopic: Recogniser = {
  name: "senders-of-topic",
  yields: ["method"],
  recognise: (page) =>
    statementsOf(page).flatMap(({ text, span, block }): MethodFact[] => {
      const found = THIS.find(text);
      const [, noun = "", after = ""] = /^ (\w+)(.{0,200})/.exec(text.slice(found?.end)) ?? [];
      if (!found || !isKindOfMessage(noun) || found.start > 200 || after.startsWith(" `")) return [];
      const route = routeAround({ before: text.slice(0, found.start), after }, kindIn(noun));
      const name = route && topicOf(page, block);
      return name ? [{ kind: "method", name, evidence: "named", ...route, span, authority: "list" }] : [];
    }),
  examples: [
    [
      "## `books/full`\n\nThe server MUST send this notification once.",
      "method books/full evidence=named from=server isOneEnded=true",
    ],
    [
      "## `books/open`\n\nThis request is sent by the client.",
      "method books/open evidence=named from=client isOneEnded=true",
    ],
  ],
  counterexamples: ["## `books/open`\n\nThe server sends this value back.", "The server MUST send this notification."],
};
