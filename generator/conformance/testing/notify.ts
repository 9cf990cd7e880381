import { describeFault } from "../describe.js";
import { violationsAt } from "../values/invalid.js";
import { sitesOf } from "../values/sites.js";
import type { Progress } from "./reach.js";
import { noAnswer } from "./rules/no-answer.js";
import { protocolBroken } from "./rules/protocol-broken.js";
import type { Session } from "./session.js";
import { aboutMethod } from "./trial.js";

/** Sends a notification with valid params and with invalid ones. The server must neither answer it nor end. */
export async function testNotification(session: Session, progress: Progress): Promise<void> {
  const { era, ledger } = session.trial;
  const { method, shape, templates, random } = progress;
  const invalid = violationsAt(shape, sitesOf(shape, templates[0] ?? {}, random)).map(({ params }) => params);
  for (const params of [...templates, ...invalid]) {
    const client = await session.client();
    session.strays.length = 0;
    await client.notify(method.name, params);
    const next = await session.settle(client);
    const answer = [next.raw, ...session.strays].find((raw) => raw && (raw.id ?? null) === null);
    const exchange = { method: method.name, params, ...(answer ? { raw: answer } : { failure: next.failure }) };
    const about = { ...aboutMethod(progress), exchange };
    if (answer)
      return ledger.check(era, [{ ...about, rule: protocolBroken, message: "The server answered a notification." }]);
    if (client.connection.hasEnded()) {
      const message = `The server ended after a notification: ${describeFault(next)}.`;
      return ledger.check(era, [{ ...about, rule: noAnswer, message }]);
    }
    if (next.failure) return;
    ledger.check(era, []);
  }
}
