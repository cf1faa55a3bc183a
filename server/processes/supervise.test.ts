import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { temporaryFolder } from "@/test/temporary-folder";
import { Supervised } from "./supervise";

function supervised(source: string) {
  const folder = temporaryFolder({ "linesman.cjs": source });
  const child = new Supervised(path.join(folder, "linesman.cjs"), { dataDir: folder, databaseUrl: "" });
  onTestFinished(() => child.stop());
  return child;
}

test("a child that dies is started again, and is gone once stopped", async () => {
  // It reports its process id where a sidecar reports its port.
  const child = supervised(`process.on("message", () => process.send({ ready: true, port: process.pid }))`);
  await child.start();
  const first = Number(child.port);
  process.kill(first, "SIGKILL");
  await expect.poll(() => child.ready && child.port !== first, { timeout: 60_000 }).toBe(true);

  await child.stop();
  expect(() => process.kill(Number(child.port), 0)).toThrow("ESRCH");
});

test("a child that ends before it is ready fails the start", async () => {
  await expect(supervised("process.exit(3)").start()).rejects.toThrow("The linesman stopped before it was ready.");
});
