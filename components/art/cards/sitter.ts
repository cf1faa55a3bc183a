import { drawFootballer, type Figure } from "../draw/footballer";
import { drawPortrait } from "../draw/portrait";
import { withAura } from "../draw/accessories";
import { Pixels } from "../pixels";
import { CARD, WINDOW } from "./frame";

/** What goes on a card's frame: his portrait, and the man himself beside it, as he looks on the pitch. */
export function drawSitter(figure: Figure): Pixels {
  const { playerId, kit, tier = 1 } = figure;
  const picture = new Pixels(WINDOW.width, WINDOW.height);
  const bust = new Pixels(36, 34).draw(drawPortrait(playerId, kit, undefined, tier), 2, 2);
  picture.draw(tier === 4 ? withAura(bust, tier) : bust, -3, WINDOW.height - bust.height + 1);
  const [man] = drawFootballer(figure, "stand", "front");
  if (man) picture.draw(man, 25, WINDOW.height - man.height + 1);
  return new Pixels(CARD.width, CARD.height).draw(picture, WINDOW.left, WINDOW.top);
}
