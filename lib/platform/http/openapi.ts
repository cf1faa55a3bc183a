import type { Command, Query } from "../command/define";
import type { Game } from "../game";
import { fieldsOf } from "./query-string";

const json = (description: string, schema: object): object => ({
  description,
  content: { "application/json": { schema } },
});

const text = { type: "string" };
const ERROR_SCHEMA = {
  type: "object",
  required: ["error"],
  properties: {
    error: {
      type: "object",
      required: ["code", "message"],
      properties: { code: text, message: text, field: text, detail: text },
    },
  },
};
const REFUSAL = { $ref: "#/components/responses/Refusal" };

function describe({ name, summary, access }: Command | Query): object {
  return {
    summary,
    description: `Open to ${access.who}.`,
    tags: name.split(".", 1),
    security: access.who === "anyone" ? [] : [{ session: [] }],
  };
}

function describeCommand(command: Command, status: 200 | 201): object {
  return {
    post: {
      ...describe(command),
      parameters: [{ name: "Idempotency-Key", in: "header", schema: { type: "string", maxLength: 255 } }],
      requestBody: json("The input", command.input.toJSONSchema({ io: "input" })),
      responses: {
        [status]: json("The result", command.output.toJSONSchema({ unrepresentable: "any" })),
        "4XX": REFUSAL,
      },
    },
  };
}

function describeQuery(query: Query): object {
  const { required = [] } = query.input.toJSONSchema({ io: "input" });
  const fields = Object.entries(fieldsOf(query));
  return {
    get: {
      ...describe(query),
      parameters: fields.map(([name, schema]) => ({ name, in: "query", required: required.includes(name), schema })),
      responses: { 200: json("The view", { type: "object" }), "4XX": REFUSAL },
    },
  };
}

const open = (summary: string): object => ({ summary, tags: ["server"], responses: { 200: { description: "OK" } } });

const SIGN_IN_FORM = {
  type: "object",
  required: ["csrfToken", "email", "password"],
  properties: { csrfToken: text, email: text, password: text },
};

const SERVER_PATHS = {
  "/api/metrics": { get: open("Prometheus metrics, for an operator or with METRICS_TOKEN as a bearer token") },
  "/api/health": { get: open("Answers 200 once everything is ready") },
  "/api/openapi.json": { get: open("This document") },
  "/api/auth/csrf": { get: open("Gives the token and cookie that signing in needs") },
  "/api/auth/callback/credentials": {
    post: {
      summary: "Signs in",
      tags: ["server"],
      requestBody: { content: { "application/x-www-form-urlencoded": { schema: SIGN_IN_FORM } } },
      responses: { 302: { description: "Sets the session cookie if the e-mail address and password match" } },
    },
  },
};

export function openApiDocument({ routes, commands, queries }: Game): object {
  return {
    openapi: "3.1.0",
    info: { title: "Banda", version: "1" },
    paths: Object.fromEntries([
      ...Object.entries(SERVER_PATHS),
      ...routes.map((route) => [
        route.path,
        "creates" in route ? describeCommand(route.creates, 201) : describeQuery(route.reads),
      ]),
      ...commands.map((command) => [`/api/commands/${command.name}`, describeCommand(command, 200)]),
      ...queries.map((query) => [`/api/queries/${query.name}`, describeQuery(query)]),
    ]),
    components: {
      responses: { Refusal: json("Why the request was refused", ERROR_SCHEMA) },
      securitySchemes: { session: { type: "apiKey", in: "cookie", name: "next-auth.session-token" } },
    },
  };
}
