import { identifierProblem } from "../../model/identifier.js";
import { isJsonObject } from "../../model/json.js";
import { quote } from "../describe.js";
import { advertisedIn, visitsOf } from "../survey.js";
import { advertisementOf } from "../visit.js";
import type { Fault, ProbeRule } from "./rule.js";

export const malformedAdvertisement: ProbeRule = {
  name: "malformed-advertisement",
  level: "error",
  summary: "A server's capabilities.extensions is not a map from identifiers to objects.",
  reason:
    "One settings value that is not an object fails an SDK client's whole handshake, and no client looks for a malformed identifier.",
  example: '"extensions": { "search": true }',
  remedy: 'Advertise "{vendor-prefix}/{name}": {}, with any settings inside the object.',
  check({ survey }) {
    const faults: Fault[] = visitsOf(survey)
      .map(advertisementOf)
      .filter((extensions) => extensions !== undefined && !isJsonObject(extensions))
      .map((extensions) => ({ message: `capabilities.extensions is ${quote(extensions)}, not an object.` }));
    for (const [id, settings] of advertisedIn(survey)) {
      const problem = identifierProblem(id);
      if (problem) faults.push({ message: `${quote(id)} is not an identifier: ${problem}.` });
      else if (!isJsonObject(settings)) {
        faults.push({ id, side: "server", message: `The settings are ${quote(settings)}, not an object.` });
      }
    }
    return faults;
  },
};
