/** Posts to next-auth as its own client does. That client is left out for its size, and since it hides a 429. */
async function post(action: string, fields: Record<string, string> = {}): Promise<Response> {
  const { csrfToken } = (await (await fetch("/api/auth/csrf")).json()) as { csrfToken: string };
  const body = new URLSearchParams({ ...fields, csrfToken, json: "true" });
  return fetch(`/api/auth/${action}`, { method: "POST", body });
}

type Refusal = "wrongCredentials" | "tooManyTries" | "unreachable";

/** Why it failed, or nothing once signed in. */
export async function signIn(email: string, password: string): Promise<Refusal | undefined> {
  const response = await post("callback/credentials", { email, password }).catch(() => undefined);
  if (response?.ok) return undefined;
  if (response?.status === 401) return "wrongCredentials";
  return response?.status === 429 ? "tooManyTries" : "unreachable";
}

export async function signOut(): Promise<boolean> {
  const response = await post("signout").catch(() => undefined);
  return response?.ok ?? false;
}
