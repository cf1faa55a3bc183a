import type { Tokens } from "@/lib/trading/rules/tables/tokens";
import { tokens } from "./table-rules";
import type { World } from "./world";

/** Three people at a table that has just been dealt, named by the good each was given. */
export async function seatThree(world: World) {
  const people = [await world.club(), await world.club(), await world.club()] as const;
  const { tableId } = await people[0].do("table.open", { private: true });
  for (const person of people) await person.do("table.join", { tableId });
  const state = () => people[0].ask("table.state", { tableId });
  const { players } = await state();

  function producerOf(good: keyof Tokens) {
    const person = people.find(({ clubId }) => players.some((one) => one.id === clubId && one.producerRole === good));
    if (!person) throw new Error(`Nobody was dealt ${good}`);
    return { ...person, seat: async () => (await state()).players.find(({ id }) => id === person.clubId) };
  }
  return { tableId, state, turkey: producerOf("turkey"), coffee: producerOf("coffee"), corn: producerOf("corn") };
}

export function terms(target: { clubId: string }, gives: Partial<Tokens>, asks: Partial<Tokens> = {}) {
  return { targetId: target.clubId, offering: tokens(gives), requesting: tokens(asks) };
}

export const refusal = (code: string, status = 409) => ({ code: `table.${code}`, status });
