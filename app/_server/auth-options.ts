import type { NextAuthOptions } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { SESSION_DAYS } from "@/lib/accounts/rules/limits";
import type { Runtime } from "@/lib/platform";
import { DAY, SECOND } from "@/lib/platform/rules/time";

// Next's bundler wraps this CommonJS module's default export once more when the package is "type": "module".
const credentials = (Credentials as { default?: typeof Credentials }).default ?? Credentials;

/** next-auth's settings for one request. `onRefusal` hears of an error that next-auth would only redirect on. */
export function authOptions(runtime: Runtime, address: string, onRefusal: (error: unknown) => void): NextAuthOptions {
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
    providers: [provider],
    callbacks: {
      jwt: ({ token, user }) =>
        user && "sessionVersion" in user ? { sub: user.id, sessionVersion: user.sessionVersion } : token,
    },
    logger: {
      error: (code) => runtime.log.warn({ code }, "next-auth refused a request"),
      warn: (code) => runtime.log.debug({ code }, "next-auth warning"),
    },
  };
}
