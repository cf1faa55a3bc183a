import common from "./common.json";
import training from "./training.json";
import ui from "./ui.json";
import welcome from "./welcome.json";
import account from "./account.json";
import operator from "./operator.json";
import club from "./club.json";
import ground from "./ground.json";
import satellite from "./satellite.json";
import holiday from "./holiday.json";
import map from "./map.json";
import world from "./world.json";
import inbox from "./inbox.json";
import squad from "./squad.json";
import match from "./match.json";
import career from "./career.json";
import groupChat from "./groupChat.json";
import goals from "./goals.json";
import cards from "./cards.json";
import books from "./books.json";
import scene from "./scene.json";
import talk from "./talk.json";
import fairPlay from "./fairPlay.json";
import moderation from "./moderation.json";
import mail from "./mail.json";
import life from "./life.json";
import rankings from "./rankings.json";
import alliance from "./alliance.json";
import office from "./office.json";
import diplomacy from "./diplomacy.json";
import log from "./log.json";
import ladder from "./ladder.json";
import plan from "./plan.json";
import truce from "./truce.json";
import march from "./march.json";
import supporters from "./supporters.json";
import law from "./law.json";
import market from "./market.json";
import duel from "./duel.json";
import table from "./table.json";

export const es = {
  common,
  ui,
  training,
  welcome,
  account,
  operator,
  club,
  ground,
  holiday,
  satellite,
  map,
  world,
  inbox,
  squad,
  match,
  career,
  groupChat,
  cards,
  goals,
  books,
  scene,
  talk,
  mail,
  fairPlay,
  moderation,
  life,
  rankings,
  alliance,
  office,
  diplomacy,
  log,
  duel,
  table,
  market,
  ladder,
  plan,
  truce,
  law,
  march,
  supporters,
};
