// All that a game's own table may import, as "/static/js/kit.js". It is public: nothing here is
// renamed or taken away. docs/reference/own-tables.md says what each is for.

export {
  briefly,
  cardName,
  cardNames,
  coins,
  isolated,
  listed,
  percent,
  phrase,
  signed,
} from "./core/format.js";
export { button, tool } from "./tables/loader.js";
export { called, does } from "./tables/scene.js";
export { namePlate } from "./tables/name-plate.js";
export { net } from "./ui/controls.js";
export { div, fill, h, named, p, paint, span } from "./ui/dom.js";
export { lock } from "./ui/tap-guard.js";
export { arrive, beginScene, depart, isSkipping, pause, pop, turnUp } from "./ui/motion.js";
export { announce, notify } from "./ui/notices.js";
export { card, chip, layCards, pile, stake } from "./ui/pieces.js";
export { sound } from "./ui/sound.js";
export { prompt, spoken } from "./ui/table-frame.js";
