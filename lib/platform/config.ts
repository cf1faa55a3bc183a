import { isIP } from "node:net";
import path from "node:path";
import proxyAddr from "proxy-addr";
import { z } from "zod";

const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;

const decimal = (min: number, max: number): z.ZodType<number, string> =>
  z
    .string()
    .regex(/^\d*\.?\d+$/)
    .transform(Number)
    .pipe(z.number().min(min).max(max));

const whole = (min: number, max: number): z.ZodType<number, string> => decimal(min, max).refine(Number.isInteger);

const host = z.string().refine((name) => isIP(name) !== 0 || z.hostname().safeParse(name).success);

const origin = z
  .url({ protocol: /^https?$/ })
  .transform((address) => new URL(address))
  .refine((url) => url.href === `${url.origin}/`)
  .transform((url) => url.origin);

const proxies = z
  .string()
  .transform((list) => (list === "none" ? [] : list.split(/[\s,]+/).filter(Boolean)))
  .refine((list) => {
    try {
      // A bare number would be read as an address, where its writer meant a count of hops.
      return Boolean(proxyAddr.compile(list)) && !list.some((entry) => /^\d+$/.test(entry));
    } catch {
      return false;
    }
  });

/** An OpenID Connect provider, switched on by OAUTH_<NAME>_ISSUER. */
export interface OAuthProvider {
  readonly id: string;
  readonly name: string;
  readonly issuer: string;
  readonly clientId: string;
  readonly clientSecret: string;
}

export interface Config {
  readonly port: number;
  readonly host: string;
  readonly publicUrl: string | undefined;
  readonly dataDir: string;
  readonly databaseUrl: string | undefined;
  readonly worldSpeed: number;
  readonly worldSeed: string | undefined;
  readonly weekUnlockHours: number;
  readonly computerClubs: number;
  readonly computerTurnHours: number;
  readonly trustedProxies: string[];
  readonly rateLimitScale: number;
  readonly logLevel: (typeof LOG_LEVELS)[number];
  readonly mail: { readonly url: string; readonly from: string } | undefined;
  readonly oauthProviders: readonly OAuthProvider[];
  readonly metricsToken: string | undefined;
}

/** Reads the settings. An empty one counts as unset; a bad one throws an error that names it. */
export function readConfig(env: Readonly<Record<string, string | undefined>>): Config {
  function read<Value>(name: string, schema: z.ZodType<Value>, expected: string): Value | undefined {
    const typed = env[name]?.trim();
    if (!typed) return undefined;
    const parsed = schema.safeParse(typed);
    if (parsed.success) return parsed.data;
    // An address may hold a password.
    throw new Error(`${name} must be ${expected}${/_(URL|TOKEN)$/.test(name) ? "" : `, not "${typed}"`}.`);
  }
  function needed(name: string, by: string): string {
    const typed = env[name]?.trim();
    if (!typed) throw new Error(`${name} must be set, since ${by} is.`);
    return typed;
  }
  function readMail(): Config["mail"] {
    const url = read("SMTP_URL", z.url({ protocol: /^smtps?$/ }), "an address such as smtps://user:password@host");
    if (!url) return undefined;
    // A link built from a request's own Host header could be pointed anywhere by its sender.
    const { hostname } = new URL(needed("PUBLIC_URL", "SMTP_URL"));
    const from = read("MAIL_FROM", z.string().includes("@"), "a sender, such as Banda <banda@example.org>");
    return { url, from: from ?? `Banda <banda@${hostname}>` };
  }
  function readProvider(setting: string): OAuthProvider[] {
    const [, key] = /^OAUTH_([A-Z0-9]+)_ISSUER$/.exec(setting) ?? [];
    const issuer = key && read(setting, z.url({ protocol: /^https?$/ }), "the provider's address");
    if (!issuer) return [];
    const [clientId, clientSecret] = [needed(`OAUTH_${key}_ID`, setting), needed(`OAUTH_${key}_SECRET`, setting)];
    const name = env[`OAUTH_${key}_NAME`]?.trim() || key.charAt(0) + key.slice(1).toLowerCase();
    return [{ id: key.toLowerCase(), name, issuer: issuer.replace(/\/$/, ""), clientId, clientSecret }];
  }
  const postgres = z.string().regex(/^postgres(ql)?:\/\//);
  return {
    port: read("PORT", whole(1, 65535), "a whole number from 1 to 65535") ?? 3000,
    host: read("HOST", host, "an address or host name, such as 0.0.0.0") ?? "127.0.0.1",
    publicUrl: read("PUBLIC_URL", origin, "an address with no path, such as https://banda.example.org"),
    dataDir: path.resolve(read("DATA_DIR", z.string(), "a folder") ?? "data"),
    databaseUrl: read("DATABASE_URL", postgres, "an address such as postgresql://user:password@host/banda"),
    worldSpeed: read("WORLD_SPEED", decimal(0.01, 100_000), "a number from 0.01 to 100000") ?? 1,
    worldSeed: read("WORLD_SEED", z.string().max(200), "text of at most 200 characters"),
    weekUnlockHours: read("WEEK_UNLOCK_HOURS", decimal(0, 8760), "a number from 0 to 8760") ?? 12,
    computerClubs: read("COMPUTER_CLUBS", whole(0, 1000), "a whole number from 0 to 1000") ?? 60,
    computerTurnHours: read("COMPUTER_TURN_HOURS", decimal(0, 168), "a number from 0 to 168") ?? 4,
    trustedProxies: read("TRUSTED_PROXIES", proxies, "a list of addresses or ranges, such as 10.0.0.0/8, ::1") ?? [],
    rateLimitScale: read("RATE_LIMIT_SCALE", decimal(0.001, 1e9), "a number from 0.001 to 1000000000") ?? 1,
    logLevel: read("LOG_LEVEL", z.enum(LOG_LEVELS), `one of ${LOG_LEVELS.join(", ")}`) ?? "info",
    mail: readMail(),
    oauthProviders: Object.keys(env).sort().flatMap(readProvider),
    metricsToken: read("METRICS_TOKEN", z.string().min(16), "at least 16 characters"),
  };
}
