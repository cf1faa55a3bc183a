import { z } from "zod";
import { anyClub, defineQuery, idInput } from "@/lib/platform";
import type { Sitter, Table } from "../../rules/tables/state";
import { readTable } from "../store";

interface Invitation {
  readonly gamePhase: Table["phase"];
  readonly hasPlace: boolean;
  readonly clubs: readonly Sitter[];
}

export const invitation = defineQuery({
  name: "table.invitation",
  summary: "What anyone holding a table's link may know: who is there, and whether it has started",
  access: anyClub,
  input: z.object({ tableId: idInput }),
  async run({ db }, { clubId }, { tableId }): Promise<Invitation> {
    const { phase, players } = await readTable(db, tableId);
    return {
      gamePhase: phase,
      hasPlace: players.some(({ id }) => id === clubId),
      clubs: players.map(({ id, name, kit, isComputer, managerFace }) => ({ id, name, kit, isComputer, managerFace })),
    };
  },
});
