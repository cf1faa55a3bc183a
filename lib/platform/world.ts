import { randomBytes } from "node:crypto";
import type { Config } from "./config";
import type { Db } from "./db";
import { lockSubjects } from "./locks";
import type { RealInstant } from "./rules/time";

export interface WorldIdentity {
  /** Shapes what is generated, such as squads and computer clubs. Never a match. */
  readonly seed: string;
  readonly secret: string;
}

/** Reads the world's seed and secret. The first start makes them, and sets the world clock going. */
export async function openWorld(db: Db, config: Config, now: RealInstant): Promise<WorldIdentity> {
  await lockSubjects(db, ["world:clock"]);
  const select = { seed: true, secret: true };
  const world = await db.world.findFirst({ select });
  if (world) return world;
  await db.clockStretch.create({ data: { realStart: new Date(now), worldStart: 0, speed: config.worldSpeed } });
  const seed = config.worldSeed ?? randomBytes(8).toString("hex");
  return db.world.create({
    data: { seed, secret: randomBytes(32).toString("base64url"), createdAt: new Date(now) },
    select,
  });
}
