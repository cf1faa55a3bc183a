import { withDeviceCookie } from "@/app/_server/device-cookie";
import { runtime } from "@/app/_server/runtime";
import { serveApi } from "@/lib/platform/http/serve";

const serve = async (request: Request): Promise<Response> => withDeviceCookie(request, await serveApi(runtime(), request));

export { serve as DELETE, serve as GET, serve as PATCH, serve as POST, serve as PUT };
