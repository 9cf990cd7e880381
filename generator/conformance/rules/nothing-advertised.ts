import { isDeclaredBy } from "../../model/extension.js";
import { shortened } from "../../text/shortened.js";
import { advertisedIn } from "../survey.js";
import type { ProbeRule } from "./rule.js";

export const nothingAdvertised: ProbeRule = {
  name: "nothing-advertised",
  level: "warning",
  summary: "A server advertises none of the extensions whose specs were given.",
  reason:
    "No settings and no fallback were checked. SDKs before 2.5 and the low-level Server ignore plugins in the `extensions` option without a word.",
  example: "new Server(info, { extensions: [search.server(options)] })",
  remedy: "If the server should have the extension, add it with install(server, options).",
  check({ survey, specs }) {
    const expected = [...specs.values()].filter((spec) => isDeclaredBy(spec, "server")).map(({ id }) => id);
    if (expected.length === 0 || advertisedIn(survey).some(([id]) => specs.has(id))) return [];
    const hint = "If it has a plugin, its SDK may be ignoring the `extensions` option: use install(server, options).";
    return [
      {
        message: `The server advertises none of the extensions that have a spec: ${shortened(expected.join(", "), 160)}`,
        hint,
      },
    ];
  },
};
