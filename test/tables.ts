import type { Tokens } from "@/lib/trading/rules/tables/tokens";
import { tokens } from "./table-rules";
import type { Person, World } from "./world";

/** Three people at a table that has just been dealt, named by the good each was given. */
export async function seatThree(world: World, { known = [] as Person[], isPrivate = true } = {}) {
  const people = [...known];
  while (people.length < 3) people.push(await world.club());
  const { tableId } = await (isPrivate
    ? people[0].do("table.open", { private: true })
    : people[0].do("table.quickMatch"));
  for (const person of people) await person.do("table.join", { tableId });
  const state = () => people[0].ask("table.state", { tableId });
  const { players } = await state();

  function producerOf(good: keyof Tokens) {
    const person = people.find(({ clubId }) => players.some((one) => one.id === clubId && one.producerRole === good));
    if (!person) throw new Error(`Nobody was dealt ${good}`);
    return { ...person, seat: async () => (await state()).players.find(({ id }) => id === person.clubId) };
  }

  /** All three press Done, and pass in any judging, until this round starts or the table ends. */
  async function skipTo(round = Infinity) {
    for (let table; (table = await state()).round < round && table.gamePhase !== "results";) {
      for (const person of people) await person.do("table.done");
    }
  }
  return {
    tableId,
    people,
    state,
    skipTo,
    turkey: producerOf("turkey"),
    coffee: producerOf("coffee"),
    corn: producerOf("corn"),
  };
}

export function terms(target: { clubId: string }, gives: Partial<Tokens>, asks: Partial<Tokens> = {}) {
  return { targetId: target.clubId, offering: tokens(gives), requesting: tokens(asks) };
}

export const refusal = (code: string, status = 409) => ({ code: `table.${code}`, status });
