import type { Context } from "./context";

/** How a feature tells later ones what happened. Handlers run in the same transaction, in the game's order. */
export interface DomainEvent<Payload> {
  readonly name: string;
  /** Never set: it only carries the type. */
  readonly payload?: Payload;
}

export interface Handler {
  readonly event: string;
  run(context: Context, payload: unknown): Promise<void>;
}

export function defineEvent<Payload>(name: string): DomainEvent<Payload> {
  return { name };
}

export function defineHandler<Payload>(
  event: DomainEvent<Payload>,
  run: (context: Context, payload: Payload) => Promise<void>,
): Handler {
  return { event: event.name, run };
}

export async function emit<Payload>(
  context: Context,
  event: DomainEvent<Payload>,
  payload: NoInfer<Payload>,
): Promise<void> {
  for (const handler of context.runtime.game.handlers) {
    if (handler.event === event.name) await handler.run(context, payload);
  }
}
