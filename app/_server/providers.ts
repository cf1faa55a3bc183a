import { runtime } from "./runtime";

/** Field by field, since the settings hold each provider's secret too. */
export const offeredProviders = (): { id: string; name: string }[] =>
  runtime().config.oauthProviders.map(({ id, name }) => ({ id, name }));
