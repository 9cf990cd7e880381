import { MalformedSchema } from "../logic/keywords.js";

/** The steps that one question may take. Counting steps, not time, gives every machine the same answer. */
const STEPS_PER_QUESTION = 20_000_000;
/** The steps that all the questions about one pair of schemas may take. */
const STEPS_IN_ALL = 5 * STEPS_PER_QUESTION;
/** How many searches may be open inside one another. */
const MAX_NESTING = 1200;

/** Abandons a question. The message is the reason, as a clause. */
export class Undecided extends Error {}

/** Why `error` leaves a question open. Rethrows it if it is a bug. */
export function reasonOf(error: unknown): string {
  if (error instanceof Undecided || error instanceof MalformedSchema) return error.message;
  if (error instanceof RangeError && /call stack/.test(error.message)) return "the schemas nest too deeply";
  throw error;
}

export class Budget {
  #spent = 0;
  #limit = STEPS_PER_QUESTION;
  #nesting = 0;

  startQuestion(): void {
    this.#limit = Math.min(this.#spent + STEPS_PER_QUESTION, STEPS_IN_ALL);
    this.#nesting = 0;
  }

  spend(steps: number): void {
    this.#spent += steps;
    if (this.#spent > this.#limit) throw new Undecided("the search ran out of its budget of steps");
  }

  enter(): void {
    this.spend(10);
    if (++this.#nesting > MAX_NESTING) throw new Undecided("the schemas nest too deeply");
  }

  leave(): void {
    this.#nesting--;
  }
}
