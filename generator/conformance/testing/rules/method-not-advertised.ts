import type { Rule } from "../../../model/finding.js";

export const methodNotAdvertised: Rule = {
  name: "method-not-advertised",
  level: "error",
  summary: "A server serves a method although the setting that announces it is off.",
  reason: "The spec says that the method is there only with the setting, so no client will call it.",
  example: "when=payments, the settings are {}, and billing/pay gives a result",
  remedy: "Advertise the setting, or answer -32601.",
};
