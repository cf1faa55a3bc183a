import { runProgram } from "../program";
import { api } from "./api";
import { chat } from "./chat";
import { continueCareer } from "./continue";
import { duel } from "./duel";
import { events } from "./events";
import { flags } from "./flags";
import { ground } from "./ground";
import { map } from "./map";
import { match } from "./match";
import { pitch } from "./pitch";
import { rankings } from "./rankings";
import { tables } from "./tables";
import { watch } from "./watch";

await runProgram("bench", {
  api,
  chat,
  events,
  flags,
  rankings,
  map,
  ground,
  match,
  watch,
  duel,
  pitch,
  tables,
  continue: continueCareer,
});
