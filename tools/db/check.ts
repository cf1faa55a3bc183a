import { missingSql } from "./diff";

const sql = await missingSql();
if (sql) {
  console.error(`The schema and the migrations differ. "npm run db:migration -- NAME" would write:\n\n${sql}`);
  process.exitCode = 1;
} else {
  console.log("The migrations match the schema.");
}
