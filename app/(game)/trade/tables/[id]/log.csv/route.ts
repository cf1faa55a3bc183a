import { runtime } from "@/app/_server/runtime";
import type { View } from "@/lib/game/types";
import { ask } from "@/lib/platform/command/ask";
import { named } from "@/lib/platform/command/lookup";
import { guarded } from "@/lib/platform/http/serve";
import { BYTE_ORDER_MARK, csvRows } from "@/lib/platform/rules/csv";
import { LOG_COLUMNS, logRows } from "@/lib/trading/rules/tables/log-sheet";

/** A table's whole log, sent a page of moves at a time. */
async function download(request: Request, tableId: string): Promise<Response> {
  const { game } = runtime();
  const caller = await game.identify(runtime(), request.headers);
  const view = <Name extends "table.state" | "table.log">(name: Name, after?: number): Promise<View<Name>> =>
    ask(runtime(), named(game.queries, name), caller, { tableId, after }) as Promise<View<Name>>;
  const { players } = await view("table.state");
  let sent = 0;
  const text = new ReadableStream<string>({
    start: (sheet) => sheet.enqueue(BYTE_ORDER_MARK + csvRows([LOG_COLUMNS])),
    async pull(sheet) {
      const { moves } = await view("table.log", sent);
      sent = moves.at(-1)?.version ?? sent;
      if (moves.length === 0) sheet.close();
      else sheet.enqueue(csvRows(moves.flatMap((move) => logRows(move, players))));
    },
  });
  return new Response(text.pipeThrough(new TextEncoderStream()), {
    headers: {
      "Content-Type": "text/csv; charset=utf-8",
      "Content-Disposition": `attachment; filename="table-${tableId}.csv"`,
      "Cache-Control": "no-store",
    },
  });
}

export function GET(request: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  return guarded(runtime(), request, async () => download(request, (await params).id));
}
