import type { Recogniser } from "../recogniser.js";
import { resultTypes } from "./additions/result-types.js";
import { errorsInEntries } from "./errors/in-entries.js";
import { errorsInFences } from "./errors/in-fences.js";
import { errorsInSentences } from "./errors/in-sentences.js";
import { messageExamples } from "./message-examples.js";
import { metaInFences } from "./meta/in-fences.js";
import { metaInEntries, metaInSentences } from "./meta/in-text.js";
import { methodConditions } from "./methods/conditions.js";
import { methodsInDiagrams } from "./methods/in-diagrams.js";
import { methodsInEntries } from "./methods/in-entries.js";
import { methodsInHeadings } from "./methods/in-headings.js";
import { methodsInMessages } from "./methods/in-messages.js";
import { methodsInSentences } from "./methods/in-sentences.js";
import { owners } from "./owners.js";
import { methodFields } from "./shapes/method-fields.js";
import { namedTypes } from "./shapes/named-types.js";

export const MESSAGE_RECOGNISERS: Recogniser[] = [
  owners,
  ...[methodsInHeadings, methodsInEntries, methodsInMessages, methodsInSentences, methodsInDiagrams, methodConditions],
  ...[metaInEntries, metaInSentences, metaInFences],
  ...[errorsInEntries, errorsInSentences, errorsInFences],
  ...[methodFields, namedTypes],
  resultTypes,
  messageExamples,
];
