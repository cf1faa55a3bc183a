import { expect } from "vitest";

export const refused = (request: Promise<unknown>, code: string, params = {}) =>
  expect(request).rejects.toMatchObject({ code, params });
