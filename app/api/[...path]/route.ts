import { runtime } from "@/app/_server/runtime";
import { serveApi } from "@/lib/platform/http/serve";

const serve = (request: Request): Promise<Response> => serveApi(runtime(), request);

export { serve as DELETE, serve as GET, serve as PATCH, serve as POST, serve as PUT };
