import type pg from "pg";
import { gatewayAddress } from "@/server/database/address";
import { withConnection } from "@/server/database/connection";
import { GameServer } from "../game-server";
import { audit, isHealthy, until, type Defer } from "./drill";
import { doneBeforeResending, hastenExpiries, holdInquest, openOffers } from "./inquest";
import { Person, watchReconnection } from "./person";
import { startPostgres, type Postgres } from "./postgres";
import { Traffic } from "./traffic";

export const DATABASES = ["embedded", "postgresql"] as const;

const WORLD = { WORLD_SPEED: "7200", COMPUTER_CLUBS: "4", COMPUTER_TURN_HOURS: "48", LOG_LEVEL: "error" };

export interface Setting {
  readonly database: (typeof DATABASES)[number];
  readonly seed: string;
  readonly people: number;
  /** Where the database keeps its files. */
  readonly folder: string;
}

/** A fast world with people in it, for a drill to do harm to. */
export class Stage {
  readonly traffic: Traffic;

  private constructor(
    readonly game: GameServer,
    readonly postgres: Postgres | undefined,
    readonly people: readonly Person[],
    private readonly setting: Setting,
  ) {
    this.traffic = new Traffic(people, setting.seed);
  }

  static async set(defer: Defer, setting: Setting): Promise<Stage> {
    const postgres = setting.database === "postgresql" ? await startPostgres(defer, setting.folder) : undefined;
    const game = await GameServer.start({
      ...WORLD,
      WORLD_SEED: setting.seed,
      ...(postgres ? { DATABASE_URL: postgres.url } : { DATA_DIR: `${setting.folder}/world` }),
    });
    defer(() => game.stop());
    return new Stage(game, postgres, await Person.arrive(defer, game.url, setting.people), setting);
  }

  inDatabase<T>(work: (client: pg.Client) => Promise<T>): Promise<T> {
    return withConnection(this.postgres?.url ?? gatewayAddress(String(this.game.settings.DATA_DIR)).url, work);
  }

  /** Sets everyone playing, and ends once each has had news of it. They play on until the traffic is stopped. */
  async play(): Promise<void> {
    const from = performance.now();
    this.traffic.start();
    await until("every socket hears news", () => this.people.every(({ lastNewsAt }) => lastNewsAt > from));
  }

  /** Ends when the game is healthy after the harm, and every socket has come back by itself. */
  async survive(harm: () => Promise<void>): Promise<void> {
    const reconnected = watchReconnection(this.people);
    await harm();
    await until("the game is healthy", () => isHealthy(this.game.url));
    await reconnected();
  }

  /** Compares the stored world with what people were told, prints that with `figures`, and fails on any difference. */
  async conclude(figures: object): Promise<void> {
    const { traffic, people, game } = this;
    await this.play();
    await traffic.stop();
    const resent = people.flatMap((person) => person.resent);
    const found = await this.inDatabase(async (client) => {
      await hastenExpiries(client, 0);
      await until("every offer has expired", async () => (await openOffers(client)) === 0);
      return { problems: await holdInquest(client, traffic), done: await doneBeforeResending(client, resent) };
    });
    const errorsLogged = game.output.split("\n").filter((line) => line.startsWith('{"level":50'));
    const problems = [...traffic.faults, ...errorsLogged, ...found.problems];
    audit(game);
    console.log(
      JSON.stringify({
        database: this.setting.database,
        seed: this.setting.seed,
        ...figures,
        acknowledged: traffic.letters.length + traffic.offers.length,
        expiryJobs: traffic.offers.length,
        cutOff: resent.length,
        cutOffButDone: found.done,
        problems,
      }),
    );
    if (problems.length > 0) process.exitCode = 1;
  }
}
