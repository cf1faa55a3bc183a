import { z } from "zod";
import { anyone, defineCommand, keepPace, nothing, refuse, type Reader } from "@/lib/platform";
import { translatorFor } from "@/lib/platform/failure";
import { sendMail } from "@/lib/platform/mail";
import { HOUR } from "@/lib/platform/rules/time";
import { LOCALES } from "@/messages/locale";
import { emailInput } from "../inputs";
import { makeResetLink, withdrawLink } from "../links";
import { RESET_LINK_LASTS, RESET_MAILS } from "../rules/limits";

/** Counted by account, so that many senders together still can't flood one inbox. */
async function requireRoomInInbox({ db, now }: Reader, accountId: string): Promise<void> {
  const latest = { where: { accountId }, orderBy: { madeAt: "desc" } } as const;
  const sent = await db.oneTimeLink.findFirst({ ...latest, skip: RESET_MAILS.max - 1 });
  keepPace(RESET_MAILS, sent?.madeAt, now, "account.manyMails");
}

export const askForReset = defineCommand({
  name: "account.askForReset",
  summary: "Mails a link that sets a new password, if the address has an account",
  access: anyone,
  rateLimit: "recovery",
  input: z.object({ email: emailInput, locale: z.enum(LOCALES).default("en") }),
  output: nothing,
  subjects: () => [],
  // All of it happens here, so that no transaction waits for a mail server.
  async prepare(reader, _visitor, { email, locale }) {
    const { db, runtime } = reader;
    if (!runtime.config.mail) throw refuse("account.noMail");
    const account = await db.account.findUnique({ where: { email }, select: { id: true } });
    if (!account) return;
    await requireRoomInInbox(reader, account.id);
    const path = await makeResetLink(reader, account.id);
    const words = { link: `${runtime.config.publicUrl}${path}`, hours: RESET_LINK_LASTS / HOUR };
    const t = translatorFor(locale);
    const letter = { to: email, subject: t("account.mail.subject", {}), text: t("account.mail.text", words) };
    await sendMail(runtime, letter).catch(async (error: unknown) => {
      await withdrawLink(db, path);
      throw error;
    });
  },
  run: async () => ({}),
});
