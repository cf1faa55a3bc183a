import type { z } from "zod";
import type { commands, GameNews, moves, queries } from "./operations";

type Commands = { [Command in (typeof commands)[number] as Command["name"]]: Command };
type Queries = { [Query in (typeof queries)[number] as Query["name"]]: Query };

export type CommandName = keyof Commands;
export type CommandInput<Name extends CommandName> = z.input<Commands[Name]["input"]>;
export type CommandResult<Name extends CommandName> = Awaited<ReturnType<Commands[Name]["run"]>>;

export type QueryName = keyof Queries;
export type QueryInput<Name extends QueryName> = z.input<Queries[Name]["input"]>;
export type View<Name extends QueryName> = Awaited<ReturnType<Queries[Name]["run"]>>;

export type MoveName = keyof typeof moves;
export type MoveInput<Name extends MoveName> = z.input<(typeof moves)[Name]["input"]>;

export type NewsName = GameNews["name"];
export type NewsPayload<Name extends NewsName> = NonNullable<Extract<GameNews, { name: Name }>["payload"]>;
