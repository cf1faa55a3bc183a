import NextAuth from "next-auth";
import { NextRequest } from "next/server";
import { authOptions } from "@/app/_server/auth-options";
import { runtime as sharedRuntime } from "@/app/_server/runtime";
import { newDeviceCookie } from "@/lib/platform/http/device-cookie";
import { readBody } from "@/lib/platform/http/request";
import { guarded } from "@/lib/platform/http/serve";

const nextAuth = (NextAuth as { default?: typeof NextAuth }).default ?? NextAuth;

/** next-auth, behind the same origin check, size limit and errors as the rest of the API. */
function authenticate(request: NextRequest, route: { params: Promise<{ nextauth: string[] }> }): Promise<Response> {
  const runtime = sharedRuntime();
  return guarded(runtime, request, async () => {
    const { url, method, headers } = request;
    const body = method === "POST" ? await readBody(request) : undefined;
    const refusals: unknown[] = [];
    const options = authOptions(runtime, headers, (error) => refusals.push(error));
    const response: Response = await nextAuth(new NextRequest(url, { method, headers, body }), route, options);
    if (refusals.length > 0) throw refusals[0];
    const cookie = newDeviceCookie(headers);
    if (cookie) response.headers.append("Set-Cookie", cookie);
    return response;
  });
}

export { authenticate as GET, authenticate as POST };
