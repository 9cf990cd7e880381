import { typeText } from "../../support/facts.js";
import { extensionOf, fence, prose } from "../support.js";

const shapeText = (label, shape) => shape && `${label}${shape.named ?? typeText(shape.schema)}`;
const line = (...parts) => parts.filter(Boolean).join(" ");

/** The declarations of an extension, one on a line. A notification has a `!`. */
export function linesOf({ methods, meta, additions, errors, constants, types, unread }) {
  const route = ({ from, elsewhere }) => (elsewhere ? `${elsewhere.from}>${elsewhere.to}` : from && `from ${from}`);
  return [
    ...methods.map((it) =>
      line(
        it.name + (it.kind === "notification" ? "!" : ""),
        route(it),
        it.when && `when ${it.when}`,
        shapeText("params ", it.params),
        shapeText("result ", it.result),
      ),
    ),
    ...meta.map(({ key, on, shape }) => line("meta", key, on.length > 0 && `on ${on}`, shapeText("", shape))),
    ...additions.map(({ method, part, resultType, shape }) =>
      line(`${part}=${method}`, resultType, shapeText("", shape)),
    ),
    ...errors.map(({ code, name, message, data }) =>
      line("error", code, name, message && `"${message}"`, shapeText("data ", data)),
    ),
    ...constants.map(({ name, value }) => `${name} = ${JSON.stringify(value)}`),
    ...types.flatMap(({ name, role, schema }) => (role === "own" ? `type ${name} ${typeText(schema)}` : [])),
    ...unread.map(({ reason }) => `unread ${reason.split(" ").slice(0, 3).join(" ")}`),
  ];
}

/** What the body of a spec in prose declares. In it, ´ stands for a backtick. */
export async function surfaceOf(body, id = undefined) {
  return linesOf(await extensionOf(prose(body.replaceAll("´", "`"), id))).join("; ");
}

export const call = (method, params = undefined) => fence("json", { jsonrpc: "2.0", id: 1, method, params });
export const reply = (result) => fence("json", { jsonrpc: "2.0", id: 1, result });
export const table = (...rows) =>
  `${[rows[0], rows[0].replace(/[^|]+/g, "-"), ...rows.slice(1)].map((row) => `| ${row} |\n`).join("")}\n`;
