import { anyAccount, defineQuery, nothing } from "@/lib/platform";
import { loadDossiers } from "../dossiers";

export const myVisits = defineQuery({
  name: "fairPlay.visits",
  summary: "The caller's visits of the last 30 days, with the hashes that are kept of each",
  access: anyAccount,
  input: nothing,
  async run(reader, { accountId }) {
    return { visits: (await loadDossiers(reader, [accountId])).get(accountId)?.visits ?? [] };
  },
});
