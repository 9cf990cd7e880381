import type { Code } from "mdast";
import { refuse } from "../../model/error.js";
import type { Method, Shape, Side } from "../../model/extension.js";
import { parseJson } from "../../schema/json-source.js";
import { type Context, shapeOf } from "../context.js";
import { blocksOf } from "../markdown/outline.js";
import { attempt } from "../problems.js";
import { invalidBlock } from "../rules/invalid-block.js";
import { type Label, readLabel } from "./label.js";

export interface Declared {
  /** The labelled fences, valid or not. */
  fences: Set<Code>;
  settings: Partial<Record<Side, Shape>>;
  methods: Method[];
}

/** Reads the labelled schema blocks. `declared`: the front matter names the extension. */
export function readDeclaredBlocks(context: Context, declared: boolean): Declared {
  const { outline, findings } = context;
  const { file } = outline;
  const settings: Declared["settings"] = {};
  const methods = new Map<string, Method>();
  const taken = new Map<string, number>();
  const fences = new Set<Code>();

  for (const { node, line } of blocksOf(outline, "code")) {
    attempt(findings, () => {
      const label = readLabel(node, { file, line }, declared);
      if (!label) return;
      fences.add(node);
      for (const slot of slotsOf(label)) {
        const earlier = taken.get(slot);
        const message = `The block on line ${earlier} already gives \`${slot}\`.`;
        if (earlier !== undefined) refuse(invalidBlock, message, { file, line });
        taken.set(slot, line);
      }
      const shape = shapeOf(context, parseJson(node.value, file, line + 1), "declared");
      if (label.role === "settings") {
        for (const side of label.sides) settings[side] = shape;
        return;
      }
      const name = label.method;
      const method = methods.get(name) ?? { name, kind: "notification", from: null, params: null, result: null, line };
      if (method.from && label.from && method.from !== label.from) {
        refuse(invalidBlock, `The two blocks of ${name} disagree about \`from=\`.`, { file, line });
      }
      method.from ??= label.from;
      method[label.role] = shape;
      if (label.role === "result") method.kind = "request";
      methods.set(name, method);
    });
  }
  return { fences, settings, methods: [...methods.values()] };
}

function slotsOf(label: Label): string[] {
  return label.role === "settings" ? label.sides.map((side) => `settings=${side}`) : [`${label.role}=${label.method}`];
}
