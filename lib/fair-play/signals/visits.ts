import { createHmac } from "node:crypto";
import { isIP } from "node:net";
import { identify, readSession } from "@/lib/accounts";
import { transact, type Caller, type Context, type Runtime, type Session } from "@/lib/platform";
import { addressOf, readCookie } from "@/lib/platform/http/request";
import { placeOf } from "@/lib/platform/rules/address";
import { DAY, MINUTE } from "@/lib/platform/rules/time";
import { VISIT } from "../rules/balance";
import { DEVICE_COOKIE } from "@/lib/platform/http/device-cookie";
import { FINGERPRINT_COOKIE } from "../rules/cookies";
import type { SignalKind } from "../rules/scoring/dossier";
import { askToRescore } from "./rescore";

type Signals = Record<SignalKind, string | null>;

/** What each session has shown in the present minute, so that a request seldom writes anything. */
const recent = new WeakMap<Runtime, { minute: number; shown: Map<string, Set<string>> }>();

function isNewThisMinute(runtime: Runtime, { accountId, version }: Session, key: string): boolean {
  const holder = `${accountId} ${version}`;
  const minute = Math.floor(runtime.clock.now() / MINUTE);
  const known = recent.get(runtime);
  const shown = known?.minute === minute ? known.shown : new Map<string, Set<string>>();
  const keys = shown.get(holder) ?? new Set();
  if (keys.has(key) || keys.size >= VISIT.browsersAMinute) return false;
  recent.set(runtime, { minute, shown: shown.set(holder, keys.add(key)) });
  return true;
}

function hashed(secret: string, kind: SignalKind, value: string | undefined): string | null {
  return value ? createHmac("sha256", secret).update(`signal/${kind}/${value}`).digest("base64url").slice(0, 22) : null;
}

/**
 * Most minutes only lengthen a visit, which takes one statement, no lock and no wait for the disk. Says whether that was
 * all there was to do.
 */
async function prolongVisit({ db, clock }: Runtime, session: Session, signals: Signals): Promise<boolean> {
  const now = clock.now();
  const prolonged = await db.$executeRaw`
    UPDATE "Visit" SET "endedAt" = ${new Date(now)}
    WHERE id = (
        SELECT id FROM "Visit" WHERE "accountId" = ${session.accountId} AND "startedAt" > ${new Date(now - DAY)}
        ORDER BY "startedAt" DESC LIMIT 1)
      AND "endedAt" >= ${new Date(now - VISIT.gap)}
      AND (address, device, fingerprint)
        IS NOT DISTINCT FROM (${signals.address}::text, ${signals.device}::text, ${signals.fingerprint}::text)
      AND EXISTS (SELECT FROM "Account" WHERE id = "Visit"."accountId" AND "sessionVersion" = ${session.version})
    RETURNING set_config('synchronous_commit', 'off', true)`;
  return prolonged > 0;
}

async function recordVisit(context: Context, accountId: string, signals: Signals): Promise<void> {
  const { db, now } = context;
  const at = new Date(now);
  const today = await db.visit.findMany({
    where: { accountId, startedAt: { gt: new Date(now - DAY) } },
    orderBy: { startedAt: "desc" },
  });
  // The cookie and the fingerprint each come a request or two after the first.
  const fits = (stored: string | null, shown: string | null): boolean => !stored || !shown || stored === shown;
  const open = today.find(
    ({ endedAt, address, device, fingerprint }) =>
      now - +endedAt <= VISIT.gap &&
      address === signals.address &&
      fits(device, signals.device) &&
      fits(fingerprint, signals.fingerprint),
  );
  if (open) {
    const [device, fingerprint] = [open.device ?? signals.device, open.fingerprint ?? signals.fingerprint];
    await db.visit.updateMany({ where: { id: open.id }, data: { endedAt: at, device, fingerprint } });
    if (device === open.device && fingerprint === open.fingerprint) return;
  } else {
    if (today.length >= VISIT.mostADay) return;
    await db.visit.createMany({ data: { accountId, startedAt: at, endedAt: at, ...signals } });
  }
  await db.$write`
    INSERT INTO "Signal" (hash, "accountId", at)
    SELECT unnest(${Object.values(signals).filter(Boolean)}::text[]), ${accountId}, ${open?.startedAt ?? at}::timestamptz
    ON CONFLICT (hash, "accountId") DO UPDATE SET at = greatest("Signal".at, excluded.at)`;
  await askToRescore(context, [accountId]);
}

/** Nothing, if this minute's note of them has been made. */
function freshSignals(runtime: Runtime, session: Session, headers: Headers): Signals | undefined {
  const [device, fingerprint] = [DEVICE_COOKIE, FINGERPRINT_COOKIE].map(({ name }) => readCookie(headers, name));
  const address = addressOf(headers);
  if (!isNewThisMinute(runtime, session, `${device} ${fingerprint} ${address}`)) return undefined;
  const place = address && isIP(address) ? placeOf(address) : undefined;
  return {
    device: hashed(runtime.secret, "device", device),
    fingerprint: hashed(runtime.secret, "fingerprint", fingerprint),
    address: hashed(runtime.secret, "address", place?.address),
    network: hashed(runtime.secret, "network", place?.network),
  };
}

/** Who holds a request's cookie, with a note of the browser and address. A banned account's are noted too. */
export async function identifyAndNote(runtime: Runtime, headers: Headers): Promise<Caller> {
  const session = await readSession(runtime, headers);
  const signals = session && freshSignals(runtime, session, headers);
  if (!signals) return identify(runtime, headers);
  const [caller, isProlonged] = await Promise.all([
    identify(runtime, headers),
    prolongVisit(runtime, session, signals).catch(() => false),
  ]);
  const accountId = caller.accountId ?? caller.lock?.accountId;
  if (!accountId || isProlonged) return caller;
  await transact(runtime, [`visits:${accountId}`], (context) => recordVisit(context, accountId, signals)).catch(
    (err: unknown) => runtime.log.warn({ err }, "a visit was not recorded"),
  );
  return caller;
}
