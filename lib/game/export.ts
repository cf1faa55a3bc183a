import { anyAccount, defineQuery, isGameError, nothing, type Caller, type Reader } from "@/lib/platform";
import { named } from "@/lib/platform/command/lookup";
import { recordsOf } from "./export-records";

/** The views that make up a person's data, by the key that each gets in the document. */
const SECTIONS = {
  account: "account.settings",
  membership: "account.me",
  club: "ground.export",
  career: "career.history",
  league: "career.league",
  books: "books.overview",
  tactics: "squad.tactics",
  ghostBoard: "match.ghostBoard",
  trainingPlan: "training.plan",
  alliance: "alliance.mine",
  blocked: "mail.blocked",
  album: "cards.album",
  packs: "cards.packs",
  goals: "goals.mine",
  grounds: "ground.overview",
  holiday: "holiday.mine",
  ledger: "ground.ledger",
  supporters: "supporters.mine",
  marches: "march.list",
  awayDays: "march.reports",
  ladder: "ladder.record",
  inbox: "inbox.list",
  duels: "duel.list",
  offers: "market.mine",
  trades: "market.history",
  household: "household.mine",
  visits: "fairPlay.visits",
  standing: "moderation.standing",
};

/** A section that doesn't apply, such as the club of someone who never founded one, is null. */
async function section(reader: Reader, owner: Caller, name: string): Promise<unknown> {
  const query = named(reader.runtime.game.queries, name);
  try {
    return await query.run(reader, await query.access.admit(owner, reader.db), query.input.parse({}));
  } catch (error) {
    if (isGameError(error) && error.status < 500) return null;
    throw error;
  }
}

async function writings({ db }: Reader, clubId: string): Promise<object> {
  const words = { select: { text: true, at: true }, orderBy: { id: "asc" } } as const;
  const party = { select: { name: true } };
  const mail = await db.directMessage.findMany({
    where: { OR: [{ fromId: clubId }, { toId: clubId }] },
    select: { ...words.select, from: party, to: party },
    orderBy: words.orderBy,
  });
  const dated = <Row extends { at: Date }>(row: Row): object => ({ ...row, at: row.at.toISOString() });
  const said = async (rows: Promise<{ text: string | null; at: Date }[]>): Promise<object[]> =>
    (await rows).filter(({ text }) => text).map(dated);
  return {
    applications: await said(
      db.$queryRaw`SELECT note AS text, at FROM "AllianceApplication" WHERE "clubId" = ${clubId}`,
    ),
    statements: await said(db.$queryRaw`
      SELECT CASE WHEN "victimId" = ${clubId} THEN accusation ELSE plea END AS text, at FROM "TradeCase"
      WHERE "victimId" = ${clubId} OR "culpritId" = ${clubId} ORDER BY id`),
    chat: (await db.allianceMessage.findMany({ where: { clubId }, ...words })).map(dated),
    circulars: (await db.circular.findMany({ where: { clubId }, ...words })).map(dated),
    mail: mail.map((letter) => dated({ ...letter, from: letter.from.name, to: letter.to.name })),
  };
}

export const exportAccount = defineQuery({
  name: "account.export",
  summary: "The account, its club, their history and what it has written, as one versioned document",
  access: anyAccount,
  input: nothing,
  async run(reader, { accountId }) {
    await reader.runtime.limits.spend("export", accountId);
    const club = await reader.db.club.findUnique({ where: { accountId }, select: { id: true } });
    const sections: Record<string, unknown> = {};
    for (const [key, name] of Object.entries(SECTIONS)) {
      sections[key] = await section(reader, { accountId, clubId: club?.id }, name);
    }
    return {
      format: "banda-account",
      version: 1,
      exportedAt: new Date(reader.now).toISOString(),
      ...sections,
      written: club && (await writings(reader, club.id)),
      records: await recordsOf(reader, { accountId, clubId: club?.id }),
    };
  },
});
