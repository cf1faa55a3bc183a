import type { NextAuthOptions } from "next-auth";
import type { OAuthConfig } from "next-auth/providers/oauth";
import Credentials from "next-auth/providers/credentials";
import { SESSION_DAYS } from "@/lib/accounts/rules/limits";
import type { Runtime } from "@/lib/platform";
import type { OAuthProvider } from "@/lib/platform/config";
import { addressOf } from "@/lib/platform/http/request";
import { DAY, SECOND } from "@/lib/platform/rules/time";

// Next's bundler wraps this CommonJS module's default export once more when the package is "type": "module".
const credentials = (Credentials as { default?: typeof Credentials }).default ?? Credentials;

interface Claims {
  readonly sub: string;
  readonly name?: string;
  readonly email?: string;
  readonly email_verified?: boolean;
}

function openIdProvider({ id, name, issuer, clientId, clientSecret }: OAuthProvider): OAuthConfig<Claims> {
  return {
    id,
    name,
    clientId,
    clientSecret,
    type: "oauth",
    wellKnown: `${issuer}/.well-known/openid-configuration`,
    authorization: { params: { scope: "openid email profile" } },
    idToken: true,
    checks: ["pkce", "state"],
    profile: ({ sub, name, email, email_verified }) => ({
      id: sub,
      name,
      email: email_verified === false ? null : email,
    }),
  };
}

/** next-auth's settings for one request. `onRefusal` hears of an error that next-auth would only redirect on. */
export function authOptions(runtime: Runtime, headers: Headers, onRefusal: (error: unknown) => void): NextAuthOptions {
  const address = addressOf(headers) ?? "local";
  const provider = credentials({
    credentials: { email: {}, password: {} },
    async authorize(typed) {
      const { email, password } = typed ?? {};
      if (typeof email !== "string" || typeof password !== "string") return null;
      return runtime.game.checkCredentials(runtime, { email, password, address }).catch((error: unknown) => {
        onRefusal(error);
        return null;
      });
    },
  });
  return {
    secret: runtime.secret,
    session: { strategy: "jwt", maxAge: (SESSION_DAYS * DAY) / SECOND },
    pages: { signIn: "/sign-in", error: "/sign-in" },
    providers: [provider, ...runtime.config.oauthProviders.map(openIdProvider)],
    callbacks: {
      async signIn({ user, account }) {
        if (account?.type !== "oauth") return true;
        const caller = await runtime.game.identify(runtime, headers);
        const { name, email } = user;
        const vouched = {
          provider: account.provider,
          subject: user.id,
          name: name ?? undefined,
          email: email ?? undefined,
        };
        const outcome = await runtime.game.checkProvider(runtime, caller, vouched);
        if (typeof outcome === "string") return `${caller.accountId ? "/account" : "/sign-in"}?error=${outcome}`;
        // With no adapter, this very object reaches `jwt`.
        Object.assign(user, outcome);
        return true;
      },
      jwt: ({ token, user }) =>
        user && "sessionVersion" in user ? { sub: user.id, sessionVersion: user.sessionVersion } : token,
    },
    logger: {
      error: (code) => runtime.log.warn({ code }, "next-auth refused a request"),
      warn: (code) => runtime.log.debug({ code }, "next-auth warning"),
    },
  };
}
