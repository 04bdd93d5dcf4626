// All that a game's own table may import, as "/static/js/kit.js". It is public: nothing here is
// renamed or taken away. docs/reference/own-tables.md says what each is for.

export {
  briefly,
  cardName,
  cardNames,
  coins,
  isolated,
  listed,
  parseAmount,
  percent,
  phrase,
  signed,
} from "./core/format.js";
export { button, net, prompt, tool, ui } from "./tables/controls.js";
export { namePlate } from "./tables/name-plate.js";
export { div, fill, h, named, p, paint, span } from "./tables/nodes.js";
export { called, does } from "./tables/scene.js";
export { announce, spoken } from "./ui/announce.js";
export { arrive, beginScene, depart, isSkipping, pause, pop, turnUp } from "./ui/motion.js";
export { card, chip, layCards, pile, stake } from "./ui/pieces.js";
export { sound } from "./ui/sound.js";
export { lock } from "./ui/tap-guard.js";
export { notify } from "./ui/toasts.js";
