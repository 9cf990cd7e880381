import { expect, test } from "vitest";
import { termsOf } from "../../generator/read/wording/terms.js";
import * as lists from "../../generator/read/words/wording-kin.js";
import { rules } from "../gate/wording/support.js";
import { watchWords } from "../support/facts.js";

const unused = watchWords({ ...lists, ...lists.KIN });

const list = (text) => text.split(", ");
const termOf = (word) => termsOf(word)[0];
const explains = (text) => termsOf(`${text} readers`).at(-1).isExplanatory;

const FAMILIES = [
  "returned, responds, responses, answer, reply, replies, yields, produces",
  "sends, sent, emitted, issues, issuing, delivery, transmit, submitted, pass, passed",
  "contains, included, carrying, carries, holds, has, have, having, present, set, sets, put, puts",
  "provides, supplied, given, giving, offers, specified, state, states, stated",
  "treated, handles, considered, regard, regarded, interprets, act, acts, behaves, counts",
  "use, uses, used, using, usable, unused, apply, applies, applied, rely, relies",
  "indicates, signals, mean, means, meaningful, denotes, shows, tells, expressed, reports",
  "keeps, kept, retained, preserve, maintains, stays, remain, continues, stores, persists, saved",
  "chooses, chosen, choice, selection, picks, assigned, decides, determined",
  ...["starts, beginning, initiated", "end, ends, ended, finished, completes, termination, stops"],
  ...["allowed, permits, accepted, let, lets", "discards, dropped, ignore, disregard, skips"],
  ...["removed, strips, deletion", "absent, absence, missing, omitted, omission, lacks"],
  ...["needs, required, obliged, demands", "understands, understood, unrecognized, known"],
  ...["run, runs, running, execute, performed", "multiple, several, many", "single, one", "id, ids, identifier"],
  "get, gets, receives, obtained, retrieve, fetches, arrives, encountering",
  ...[
    "same, identical, equals, matches, share, agree, corresponding",
    "differs, distinct, separately, other, others, another",
  ],
  ...[
    "later, subsequent, newer, following, after, afterwards, future",
    "earlier, older, previously, prior, preceding, before",
  ],
  ...["items, element, entry, entries", "calls, invoked, invocation"],
  ...["waits, await, pending", "able, prepared, ready, capable"],
  ...["forwards, relayed, copy, copied, copies, propagate", "constant, stable, fixed, verbatim"],
  ...["create, generates, mint, builds, built, construct, make, makes, made", "compute, calculated, derives"],
  ...["display, renders, surface", "whole, entirely, full, fully", "repeated, again, duplicate, reused"],
  ...["lifetime, duration, lasts, lifespan", "occurs, happen, appears", "described, defines, documented"],
  "follow, follows, honors, honoured, respect, obeys, observes, comply, conforms",
  ...["compare, comparison", "acknowledge, acknowledgement", "encrypted, encryption, unencrypted"],
];

test.each(FAMILIES)("%s are kin", (words) => {
  expect(new Set(list(words).map((word) => termOf(word).kin)).size).toBe(1);
});

test("no two families are", () => {
  const firsts = [...FAMILIES.map((words) => list(words)[0]), ...list("content, context, encoded, decoded, country")];
  expect(new Set(firsts.map((word) => termOf(word).kin)).size).toBe(firsts.length);
});

test("words that turn a sentence round, and look-alikes that don't", () => {
  const negative = [
    ...list(
      "not, none, nothing, unless, except, until, outside, empty, absent, absence, missing, omits, lacks, differ",
    ),
    ...list("distinct, separate, excluded, avoid, prevents, refrain, unsigned, non-terminal, disagree, incomplete"),
  ];
  expect(negative.filter((word) => !termOf(word).isNegative)).toEqual([]);
  expect(list("unique, union, under, input, display, unit").filter((word) => termOf(word).isNegative)).toEqual([]);
});

test.each([
  ...list(
    "because, so that, so a, so the, to avoid, to prevent, to ensure, to allow, to keep, to help, to let, to enable",
  ).map((cue) => `It waits ${cue}`),
  ...list(
    "since, as, so, ensuring, allowing, enabling, letting, preventing, making, keeping, i.e., to distinguish",
  ).map((cue) => `It waits, ${cue}`),
  ...[
    "That way",
    "Doing so",
    "Without it",
    "Without this",
    "In other words",
    "That is,",
    "It would fail",
    "It could fail",
  ],
  ...list("lets, allows, enables, helps, keeps, prevents, ensures, avoids, makes, gives, protects").map(
    (verb) => `This ${verb}`,
  ),
  ...list("mirrors, matches, follows, is why, is what, is how").map((verb) => `It waits, which ${verb}`),
])("what follows %j explains", (text) => {
  expect(explains(text)).toBe(true);
});

test.each([
  "It is a desk that allows",
  "It is the time since",
  "It is sent, as a list of",
  "To avoid a queue, it calls",
  "It waits, so desks MUST call",
  "It waits because it is late, unless there are",
])("what follows %j doesn't", (text) => {
  expect(explains(text)).toBe(false);
});

test.each(list("server, host"))("a task that passes from the client to the %s fails", async (party) => {
  expect(await rules("The `key` is made by the client.", `The \`key\` is made by the ${party}.`)).toEqual([
    "behaviour-changed",
  ]);
});

test("every word is used above", () => {
  expect(unused()).toEqual([]);
});
