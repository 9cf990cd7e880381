import type { Progress } from "../model/project.js";

const FIRST_AFTER_MS = 500;
const EVERY_MS = 100;

/** Runs a job with a counter on stderr, if that is a terminal and the job takes long. */
export async function withProgress<T>(job: (onProgress: Progress) => Promise<T>): Promise<T> {
  const { stderr } = process;
  let next = performance.now() + FIRST_AFTER_MS;
  let isShown = false;
  try {
    return await job((step, done, total) => {
      if (!stderr.isTTY || performance.now() < next) return;
      next = performance.now() + EVERY_MS;
      isShown = true;
      stderr.write(`\r\x1b[K${step} ${done}/${total}`);
    });
  } finally {
    if (isShown) stderr.write("\r\x1b[K");
  }
}
