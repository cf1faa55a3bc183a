import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";

/** A real SMTP server on loopback that asks for a password, keeps what it is sent and refuses anyone at full.test. */
export async function startMailServer() {
  const letters: { to: string[]; from?: string; subject?: string; text: string }[] = [];
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: ({ username, password }, _session, answer) =>
      password === "p@ss word" ? answer(null, { user: username }) : answer(new Error("Wrong password")),
    onRcptTo: ({ address }, _session, answer) => answer(address.endsWith("@full.test") ? new Error("Full") : null),
    async onData(stream, { envelope }, answer) {
      const { from, subject, text = "" } = await PostalMime.parse(await buffer(stream));
      letters.push({ to: envelope.rcptTo.map(({ address }) => address), from: from?.address, subject, text });
      answer();
    },
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `smtp://banda:${encodeURIComponent("p@ss word")}@127.0.0.1:${(server.server.address() as AddressInfo).port}`,
    letters,
    lastLink: () => /https?:\S+/.exec(letters.at(-1)?.text ?? "")?.[0] ?? "",
    stop: () => new Promise<void>((resolve) => server.close(resolve)),
  };
}
