import type { Side } from "../../model/declarations.js";
import type { Extension } from "../../model/extension.js";
import type { Json, JsonObject } from "../../model/json.js";
import { childValue } from "../../schema/pointer.js";
import { keywordsOf, onWire } from "../shapes/wire-shape.js";
import type { Subject } from "../subjects.js";
import { randomFor } from "./random.js";
import { sample, sampleObject } from "./sample.js";

/** Valid settings for one side: the spec's own example if one fits, with every method that the side receives switched on. */
export function settingsFor(spec: Extension, side: Side): JsonObject {
  const shape = onWire(spec.settings[side], "modern", spec);
  const sampling = { random: randomFor(0, spec.id), isFull: false };
  const shown = spec.examples.find((example) => example.side === side && shape.accepts(example.settings));
  let settings = sampleObject(shape, sampling, shown?.settings) ?? {};
  for (const { when, from } of spec.methods) {
    if (when === null || from === side || settings[when]) continue;
    const made = sample(shape, { parts: shape.child([shape.root], when), name: when }, sampling);
    const switchedOn = [true, made ?? null].map((value) => ({ ...settings, [when]: value }));
    settings = switchedOn.find((candidate) => shape.accepts(candidate)) ?? settings;
  }
  return settings;
}

/** Whether a method is there for a receiver with these settings: it has no `when`, or that setting is truthy, if only by default. */
export function isSwitchedOn({ spec, method: { when } }: Subject, receiver: Side, settings: Json | undefined): boolean {
  if (when === null) return true;
  const shape = onWire(spec.settings[receiver], "modern", spec);
  const given = childValue(settings, when);
  return Boolean(given === undefined ? keywordsOf(shape.child([shape.root], when)).default : given);
}
