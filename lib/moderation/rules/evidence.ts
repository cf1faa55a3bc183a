import { z } from "zod";
import { kitSchema } from "@/lib/clubs/rules/kit-schema";
import { BENEFIT_KINDS, GOODS_KINDS } from "@/lib/fair-play/rules/benefits";
import { quoteSchema } from "@/lib/fair-play/rules/quote";
import { reasonSchema } from "@/lib/fair-play/rules/scoring/reasons";
import { sum, sumBy } from "@/lib/platform/rules/numbers";
import { FIELDS, OUTCOMES } from "./outcomes";

const person = z.object({
  accountId: z.string(),
  /** The club's, or without one the account's. */
  name: z.string(),
  createdAt: z.number(),
  club: z.object({ id: z.string(), kit: kitSchema, managerName: z.string(), town: z.string() }).nullable(),
  alliance: z.object({ id: z.string(), name: z.string(), tag: z.string(), role: z.string() }).nullable(),
});

/** It holds no hash, so it may be kept after the signals are gone. */
export const storedEvidence = z.object({
  version: z.literal(1),
  people: z.array(person),
  pairs: z
    .array(z.object({ firstId: z.string(), secondId: z.string(), score: z.int(), reasons: z.array(reasonSchema) }))
    .default([]),
  visits: z
    .array(z.object({ accountId: z.string(), start: z.number(), end: z.number(), isShared: z.boolean() }))
    .default([]),
  transfers: z
    .array(
      z.object({
        fromId: z.string(),
        toId: z.string(),
        kind: z.enum(BENEFIT_KINDS),
        count: z.int(),
        amount: z.number(),
        firstAt: z.number(),
        /** The latest. */
        times: z.array(z.number()),
      }),
    )
    .default([]),
  /** Pairs of its people's alliances that are allied. */
  allies: z.array(z.tuple([z.string(), z.string()])).default([]),
  quote: quoteSchema.extend({ place: z.enum(["chat", "mail"]) }).optional(),
  texts: z.array(z.object({ field: z.enum(FIELDS), text: z.string(), playerId: z.string().optional() })).default([]),
  /** Whose texts they are, unless a club's. */
  allianceId: z.string().optional(),
  satelliteId: z.string().optional(),
  /** What is appealed. */
  rulingId: z.string().optional(),
});
export type Evidence = z.infer<typeof storedEvidence>;
export type Person = z.infer<typeof person>;

/** What the queue shows of a case. */
export const storedHeadline = z.object({
  version: z.literal(1),
  people: z.array(person),
  size: z.int(),
  score: z.int().nullable(),
  reasons: z.array(reasonSchema.shape.kind),
  isOneAlliance: z.boolean(),
  excerpt: z.string(),
  appealed: z.object({ outcome: z.enum(OUTCOMES), moderatorId: z.string() }).optional(),
});
export type Headline = z.infer<typeof storedHeadline>;

const HEADLINE = { people: 3, reasons: 3, characters: 120 } as const;

/** Whether two of its people are in the same alliance. */
export function isOneAlliance(people: readonly Person[]): boolean {
  const ids = people.flatMap(({ alliance }) => alliance?.id ?? []);
  return new Set(ids).size < ids.length;
}

export function headlineOf({ people, pairs: [best], quote, texts }: Evidence, said?: string): Headline {
  const excerpt = said ?? quote?.message.text ?? texts.map(({ text }) => text).join(" · ");
  return {
    version: 1,
    people: people.slice(0, HEADLINE.people),
    size: people.length,
    score: best?.score ?? null,
    reasons: [...new Set(best?.reasons.flatMap(({ kind, points }) => (points > 0 ? kind : [])))].slice(
      0,
      HEADLINE.reasons,
    ),
    isOneAlliance: isOneAlliance(people),
    excerpt: [...excerpt].slice(0, HEADLINE.characters).join(""),
  };
}

/** The gold and goods that an account gained, net, from each of the others in the case. */
export function pushedTo({ people, transfers }: Evidence, accountId: string): number {
  const goods = transfers.filter(({ kind }) => GOODS_KINDS.includes(kind));
  const sent = (giverId: string, takerId: string): number =>
    sumBy(goods, ({ fromId, toId, amount }) => (fromId === giverId && toId === takerId ? amount : 0));
  const gains = people.map(({ accountId: otherId }) =>
    Math.max(0, sent(otherId, accountId) - sent(accountId, otherId)),
  );
  return Math.floor(sum(gains));
}
