import { SpritePainter, toCanvas } from "@/components/art/canvas";
import { drawPitch, GROUND, METRE, onGround } from "@/components/art/draw/pitch";
import { hex, PALETTE } from "@/components/art/palette";
import type { Strips } from "@/lib/match/rules/strips";
import { clamp } from "@/lib/platform/rules/numbers";
import type { MatchState } from "../match-state";
import type { Glimpse } from "../playback/reel";
import { actorsAt, ballAt, type Actor } from "./actors";
import { Coach, COACH_KIT } from "./coach";
import { paintRain } from "./rain";

/** The share of the way to the ball that the camera covers in a second, on a screen too narrow for the ground. */
const CAMERA_PULL = 3;
/** After a jump in time this long the camera cuts instead. */
const CUT_TICKS = 20;
/** Drawn pixels of scenery that the camera has no need to reach at each side, and that a low window loses at the top. */
const SCENERY = { side: 50, top: 30 };
const LABEL = { size: 11, aboveFeet: 24 };

let stillLayer: HTMLCanvasElement | undefined;

/** Paints a match at the screen's own resolution, with a whole number of screen pixels to each drawn one. */
export class PitchPainter {
  private readonly sprites: SpritePainter;
  private readonly font: string;
  private readonly coach = new Coach();
  private scale = 1;
  private camera = GROUND.width / 2;
  /** Runs only while the picture moves, so that nobody runs on the spot during a pause. */
  private strideSeconds = 0;
  private painted: Glimpse | undefined;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly match: Pick<MatchState, "teams" | "side" | "rain">,
    private readonly strips: Strips,
  ) {
    this.sprites = new SpritePainter(context);
    this.font = getComputedStyle(context.canvas).fontFamily;
  }

  fit(cssWidth: number, cssHeight: number): void {
    const { canvas } = this.context;
    canvas.width = Math.max(1, Math.floor(cssWidth * devicePixelRatio));
    this.scale = Math.ceil(canvas.width / GROUND.width);
    const rows = Math.floor((cssHeight * devicePixelRatio) / this.scale);
    canvas.height = clamp(rows, GROUND.height - SCENERY.top, GROUND.height) * this.scale;
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    canvas.style.height = `${canvas.height / devicePixelRatio}px`;
    this.painted = undefined;
  }

  paint(glimpse: Glimpse, coachX: number | undefined, seconds: number): void {
    const { context, scale, painted } = this;
    const ball = ballAt(glimpse);
    const [ballX, ballY] = onGround(ball.x, ball.y);
    const hasMoved = painted?.from !== glimpse.from || painted.share !== glimpse.share;
    const halfView = context.canvas.width / scale / 2;
    const reach = Math.max(0, GROUND.width / 2 - SCENERY.side - halfView);
    const drift = clamp(ballX, GROUND.width / 2 - reach, GROUND.width / 2 + reach) - this.camera;
    if (!hasMoved && Math.abs(drift) < 0.5) return;

    const isCut = !painted || Math.abs(glimpse.from.tick - painted.from.tick) > CUT_TICKS;
    this.camera += isCut ? drift : drift * Math.min(1, seconds * CAMERA_PULL);
    if (hasMoved) this.strideSeconds += seconds;
    this.painted = glimpse;

    context.setTransform(
      scale,
      0,
      0,
      scale,
      -Math.round((this.camera - halfView) * scale),
      context.canvas.height - GROUND.height * scale,
    );
    context.imageSmoothingEnabled = false;
    context.drawImage((stillLayer ??= toCanvas(drawPitch())), 0, 0);
    if (coachX !== undefined) {
      const { stance, x, y } = this.coach.follow(coachX, this.match.side, glimpse.from.half, hasMoved ? seconds : 0);
      this.sprites.footballer(
        { playerId: `${this.match.teams[this.match.side].id}/coach`, kit: COACH_KIT },
        stance,
        ...onGround(x, y),
      );
    }
    const actors = actorsAt(glimpse, this.strideSeconds);
    for (const actor of actors) this.paintActor(actor);
    this.sprites.ball(ballX, ballY, ball.z * METRE.z, ball.x + ball.y);
    if (this.match.rain) paintRain(context, this.strideSeconds);
    for (const actor of actors) if (actor.hasBall) this.paintName(actor);
  }

  private paintActor({ side, index, keeper, stance, x, y }: Actor): void {
    const { id: playerId = "", tier } = this.match.teams[side].players[index] ?? {};
    const kit = this.strips[side][keeper ? "keeper" : "outfield"];
    this.sprites.footballer({ playerId, kit, tier, isKeeper: keeper }, stance, ...onGround(x, y));
  }

  private paintName({ side, index, x, y }: Actor): void {
    const { context } = this;
    const [left, feet] = onGround(x, y);
    const size = (LABEL.size * devicePixelRatio) / this.scale;
    const name = this.match.teams[side].players[index]?.name ?? "";
    Object.assign(context, {
      font: `800 ${size}px ${this.font}`,
      textAlign: "center",
      lineJoin: "round",
      lineWidth: size / 3.5,
    });
    Object.assign(context, { strokeStyle: hex(PALETTE.ink), fillStyle: hex(PALETTE.cream) });
    context.strokeText(name, left, feet - LABEL.aboveFeet);
    context.fillText(name, left, feet - LABEL.aboveFeet);
  }
}
