import { expect, test } from "vitest";
import { drawFootballer, POSES } from "@/components/art/draw/footballer";
import { PALETTE } from "@/components/art/palette";
import { TIERS } from "@/lib/squad/rules/tiers";
import { arrange, readyStack } from "./album/arrange";
import { grip, isOff, pull, SEALED } from "./opening/tear";

test("a rip starts from the nearer side, never heals, and can't be finished from the far end", () => {
  const half = pull(pull(grip(SEALED, 70), 50), 60);
  expect(half).toEqual({ from: "right", torn: 22 });
  expect(grip(half, 2)).toBeUndefined();
  expect([6, 5].map((x) => isOff(pull(grip(half, 48), x)))).toEqual([false, true]);
  expect(pull(grip(SEALED, 3), -20).torn).toBe(0);
});

test.each(POSES)("the five tiers can be told apart in the %s pose, from every side", (pose) => {
  const kit = { pattern: "plain", primary: "blue", secondary: "white", shorts: "white" } as const;
  for (const facing of ["front", "back", "left", "right"] as const) {
    const sprites = TIERS.map((tier) => drawFootballer({ playerId: "pau", kit, tier }, pose, facing)[0]);
    expect(new Set(sprites.map(({ data }) => data.join())).size).toBe(5);
    const cyan = [PALETTE.cyan >> 16, (PALETTE.cyan >> 8) & 255, PALETTE.cyan & 255].join();
    expect(sprites.map(({ data }) => data.join().includes(cyan))).toEqual([false, false, false, true, false]);
  }
});

test("the album filters, sorts, and offers the fusion that raises a player before one among his spares", () => {
  const player = (lastName: string, tier: number, rating: number, experience: number, spares: number[]) => ({
    playerId: lastName,
    lastName,
    position: "CM",
    tier,
    rating,
    experience,
    cards: [tier, ...spares].map((of, at) => ({
      id: `${at}`,
      kind: at ? "spare" : "own",
      playerId: lastName,
      tier: of,
    })),
  });
  const players = [
    player("Zapata", 2, 60, 120, [1, 1, 1, 2, 2]),
    player("Àlvarez", 1, 70, 0, [1, 1]),
    player("Mas", 3, 65, 0, []),
  ];
  const album = { players, faces: [player("Nou", 2, 66, 0, [])] };
  const names = (arrangement: object) =>
    Object.values(arrange(album, { filter: "all", order: "name", ...arrangement })).flatMap((page) =>
      page.map(({ lastName }) => lastName),
    );
  expect(names({})).toEqual(["Àlvarez", "Mas", "Zapata", "Nou"]);
  expect(names({ order: "tier" })).toEqual(["Mas", "Zapata", "Àlvarez", "Nou"]);
  expect(names({ filter: "spares", order: "rating" })).toEqual(["Àlvarez", "Zapata"]);
  expect(names({ filter: "fusable" })).toEqual(["Zapata"]);
  expect(names({ filter: "faces" })).toEqual(["Nou"]);
  expect(names({ tier: 2 })).toEqual(["Zapata", "Nou"]);
  expect(readyStack(players[0])?.tier).toBe(2);
});
