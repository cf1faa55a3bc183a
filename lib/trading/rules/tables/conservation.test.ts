import fc from "fast-check";
import { expect, test } from "vitest";
import { GOODS } from "@/lib/platform/rules/resources";
import { answer, dealtTable, offering, sitter, skipTo } from "@/test/table-rules";
import { happeningSchema, happenings } from "./happenings";
import { RESPONSES, VERDICTS } from "./institutions";
import { judgeOf } from "./judging";
import { playerOf } from "./outcome";
import { isOverdue, play, type LaterMove } from "./play";
import { tableSchema, type Table } from "./state";
import { added, deliverable, exchanged, NO_TOKENS, worth, type Tokens } from "./tokens";

const club = fc.constantFrom("ana", "bru", "cesc");
const amount = fc.oneof(fc.constant(0), fc.nat(3), fc.nat(3), fc.nat(20));
const some = fc.record({ turkey: amount, coffee: amount, corn: amount });
const step = fc.noBias(
  fc.record({
    kind: fc.nat(39),
    wait: fc.nat(4000),
    clubId: club,
    targetId: club,
    gives: some,
    asks: some,
    pick: fc.nat(11),
    response: fc.constantFrom(...RESPONSES),
    verdict: fc.constantFrom(...VERDICTS),
  }),
);
type Step = typeof step extends fc.Arbitrary<infer Value> ? Value : never;

/** Mostly a move that suits the phase, and now and then any move by anyone. */
function moveFor(table: Table, { kind, clubId, targetId, gives, asks, pick, response, verdict }: Step): LaterMove {
  const open = table.offers[pick % table.offers.length];
  const claim = table.grievances[pick % table.grievances.length];
  const wild: LaterMove[] = [
    { type: "done", clubId, isDone: true },
    { type: "leave", clubId },
    { type: "away", clubId, away: "dropped" },
    { type: "sit", club: sitter(clubId) },
    { type: "sit", club: sitter(targetId) },
    { type: "cancel", clubId, offerId: open?.id ?? "none" },
    answer(clubId, response, open?.id ?? "none"),
    { type: "shame", clubId, targetId },
    { type: "accuse", clubId, culpritId: targetId },
    { type: "rule", clubId, victimId: targetId, culpritId: claim?.culpritId ?? clubId, verdict },
    { type: "force" },
    { type: "force" },
  ];
  if (wild[kind]) return wild[kind];
  if (table.phase === "trading") {
    if (open && kind % 3 === 0) return answer(open.targetId, response, open.id);
    const covered = deliverable(gives, playerOf(table.players, clubId).tokens);
    return kind % 2 ? offering(clubId, targetId, gives, asks) : offering(clubId, targetId, covered, { corn: 1 });
  }
  if (table.round === 4 || !claim) return { type: "shame", clubId, targetId };
  const { victimId, culpritId } = claim;
  if (claim.status === "open") return { type: "accuse", clubId: victimId, culpritId };
  return { type: "rule", clubId: judgeOf(table.players, claim).id, victimId, culpritId, verdict };
}

const totalOf = (table: Table): Tokens => table.players.map(({ tokens }) => tokens).reduce(added);
const dealtIn = (table: Table) => GOODS.map((_, seat) => (table.players[seat]?.isShamed ? 3 : 5));

test("no sequence of moves makes or destroys a token, and the log accounts for every one that moves", () => {
  const seen = new Map<string, number>();
  fc.assert(
    fc.property(
      fc.noBias(fc.integer({ min: 1, max: 5 })),
      fc.array(step, { minLength: 90, maxLength: 90 }),
      (round, steps) => {
        let table = skipTo(dealtTable(), round);
        let [dealt, now] = [dealtIn(table), 0];
        const books = new Map<string | undefined, Tokens>(table.players.map(({ id, tokens }) => [id, tokens]));
        const of = (clubId?: string) => books.get(clubId) ?? NO_TOKENS;
        for (const one of steps) {
          now += one.wait;
          const move = isOverdue(table, now) ? ({ type: "deadline" } as const) : moveFor(table, one);
          const outcome = play(table, move, now);
          if ("refusal" in outcome) continue;
          for (const line of happenings(table, move, outcome)) {
            const {
              kind,
              fromId,
              toId,
              points,
              delivered = NO_TOKENS,
              returned = NO_TOKENS,
            } = happeningSchema.parse(line);
            seen.set(kind, (seen.get(kind) ?? 0) + 1);
            const role = table.players.find(({ id }) => id === fromId)?.producerRole ?? null;
            if (kind === "banked") expect(points).toBe(worth(of(fromId), role));
            else if (kind === "dealt") books.set(fromId, delivered);
            else
              books
                .set(fromId, exchanged(of(fromId), delivered, returned))
                .set(toId, exchanged(of(toId), returned, delivered));
          }
          if (outcome.table.phase === "results") return;
          // The schema refuses a count below zero.
          table = tableSchema.parse(outcome.table);
          if (table.dealtAtVersion === table.version) dealt = dealtIn(table);
          expect(Object.values(totalOf(table))).toEqual(dealt);
          expect(table.players.map(({ tokens }) => tokens)).toEqual(table.players.map(({ id }) => of(id)));
        }
      },
    ),
    { seed: 7, numRuns: 140 },
  );
  for (const kind of ["accepted", "snatched", "forced", "shamed", "convicted", "suspended", "banked"]) {
    expect(seen.get(kind), kind).toBeGreaterThan(10);
  }
});

test("a table's state doesn't grow with the number of its moves", () => {
  let table = dealtTable();
  const sizes = fc.sample(step, { seed: 7, numRuns: 4000 }).map((one) => {
    const outcome = play(table, moveFor(table, { ...one, kind: one.kind + 40 }), 0);
    if ("table" in outcome) table = outcome.table;
    return JSON.stringify(table).length;
  });
  expect(table.version).toBeGreaterThan(1500);
  expect(Math.max(...sizes)).toBeLessThan(5000);
});
