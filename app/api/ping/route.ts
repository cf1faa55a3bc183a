import { runtime } from "@/app/_server/runtime";
import { addressOf } from "@/lib/platform/http/request";
import { guarded } from "@/lib/platform/http/serve";

export const dynamic = "force-dynamic";

/** A Next route that does one query and no more. `bench -- api` holds the game against it. */
export function GET(request: Request): Promise<Response> {
  return guarded(runtime(), request, async () => {
    const { db, limits } = runtime();
    await limits.spend("query", addressOf(request.headers) ?? "local");
    await db.world.findUnique({ where: { id: 1 }, select: { id: true } });
    return Response.json({ ok: true });
  });
}
