import { anyClub, nothing, signedIn, type Access } from "@/lib/platform";
import { HOUSEHOLDS } from "./roll";

const asManager: Access<{ accountId: string; clubId: string }> = {
  who: anyClub.who,
  async admit(caller, db) {
    return {
      clubId: (await anyClub.admit(caller, db)).clubId,
      accountId: (await signedIn.admit(caller, db)).accountId,
    };
  },
};

export const HOUSEHOLD_COMMAND = { access: asManager, output: nothing, subjects: () => [HOUSEHOLDS] } as const;
