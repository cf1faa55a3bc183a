import { OAuth2Server } from "oauth2-mock-server";
import { startMailServer } from "@/test/mail-server";

/** The servers that a public world talks to, both on loopback: one for mail, and an OpenID Connect provider. */
export async function startNeighbours() {
  const [mail, provider] = [await startMailServer(), new OAuth2Server()];
  await provider.issuer.keys.generate("RS256");
  await provider.start(0, "127.0.0.1");
  provider.issuer.url = `http://127.0.0.1:${provider.address().port}`;
  let claims = {};
  provider.service.on("beforeTokenSigning", (token) => Object.assign(token.payload, claims));
  return {
    mail,
    /** Who the provider will say is signing in. */
    vouchFor: (person: object) => void (claims = person),
    settings: {
      SMTP_URL: mail.url,
      OAUTH_PENYA_ISSUER: provider.issuer.url,
      OAUTH_PENYA_ID: "banda",
      OAUTH_PENYA_SECRET: "the provider's secret",
      METRICS_TOKEN: "a token for the tests",
    },
    stop: () => Promise.all([mail.stop(), provider.stop()]),
  };
}

export type Neighbours = Awaited<ReturnType<typeof startNeighbours>>;
