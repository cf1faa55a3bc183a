import { anyAccount, defineQuery, missing, nothing } from "@/lib/platform";

export const settings = defineQuery({
  name: "account.settings",
  summary: "The caller's name, address, role and ways of signing in",
  access: anyAccount,
  input: nothing,
  async run({ db, runtime }, { accountId }) {
    const account = await db.account.findUnique({ where: { id: accountId }, include: { providers: true } });
    if (!account) throw missing("common.signedOut");
    const linked = account.providers.map(({ provider }) => provider);
    return {
      name: account.name,
      email: account.email,
      role: account.role,
      createdAt: account.createdAt.getTime(),
      hasPassword: account.passwordHash !== null,
      providers: runtime.config.oauthProviders.map(({ id, name }) => ({ id, name, isLinked: linked.includes(id) })),
    };
  },
});
