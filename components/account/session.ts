import { forgetLastSeen } from "@/components/ground/last-seen";

/** Posts to next-auth as its own client does. That client is left out for its size, and since it hides a 429. */
async function post(action: string, fields: Record<string, string> = {}): Promise<Response> {
  const { csrfToken } = (await (await fetch("/api/auth/csrf")).json()) as { csrfToken: string };
  const body = new URLSearchParams({ ...fields, csrfToken, json: "true" });
  return fetch(`/api/auth/${action}`, { method: "POST", body });
}

/** The server words a refusal itself when it has more to say, such as how long to wait. */
type Refusal = "wrongCredentials" | "offline" | { message: string };

/** Why it failed, or nothing once signed in. */
export async function signIn(email: string, password: string): Promise<Refusal | undefined> {
  // Whoever was here before may have let their session run out.
  forgetLastSeen();
  try {
    const response = await post("callback/credentials", { email, password });
    if (response.ok) return undefined;
    if (response.status === 401) return "wrongCredentials";
    return ((await response.json()) as { error?: { message: string } }).error ?? "offline";
  } catch {
    return "offline";
  }
}

export async function signOut(): Promise<boolean> {
  forgetLastSeen();
  const response = await post("signout").catch(() => undefined);
  return response?.ok ?? false;
}

/** Leaves for the provider's page, and says whether it could. */
export async function signInThrough(provider: string, callbackUrl: string): Promise<boolean> {
  forgetLastSeen();
  const response = await post(`signin/${provider}`, { callbackUrl }).catch(() => undefined);
  if (!response?.ok) return false;
  location.assign(((await response.json()) as { url: string }).url);
  return true;
}
