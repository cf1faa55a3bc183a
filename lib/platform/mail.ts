import { gameError } from "./errors";
import type { Runtime } from "./runtime";

const PATIENCE_MS = 10_000;

interface Letter {
  readonly to: string;
  readonly subject: string;
  readonly text: string;
}

/** Hands a letter to the server that SMTP_URL names. Never call it inside a transaction. */
export async function sendMail({ config, log }: Pick<Runtime, "config" | "log">, letter: Letter): Promise<void> {
  if (!config.mail) throw new Error("No mail server is set");
  const { createTransport } = await import("nodemailer");
  const timeouts = { connectionTimeout: PATIENCE_MS, greetingTimeout: PATIENCE_MS, socketTimeout: PATIENCE_MS };
  try {
    // As an object, or a comma in the address would make it a list of people.
    const to = { name: "", address: letter.to };
    await createTransport({ url: config.mail.url, ...timeouts }).sendMail({ ...letter, to, from: config.mail.from });
  } catch (error) {
    const { code, responseCode } = error as { code?: string; responseCode?: number };
    log.error({ code, responseCode }, "a mail could not be sent");
    throw gameError(503, "common.mailFailed");
  }
}
