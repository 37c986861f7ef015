/** After a win, the cards leave home, circle the table as a wreath, and return. */

import { prefersStillness } from "./motion.js";

const DURATION_MS = 4600;
const STAGGER_MS = 16;
const FRAMES = 24;
const TURN = 2 * Math.PI;

/**
 * @param {import("./scene.js").Scene} scene
 * @param {import("./render.js").Drawing} drawing
 * @param {{width: number, height: number}} table
 * @returns {Animation[]}
 */
export function celebrate(scene, drawing, { width, height }) {
  if (prefersStillness()) return [];
  const { cardWidth, cardHeight } = scene.layout;
  const [middleX, middleY] = [(width - cardWidth) / 2, (height - cardHeight) / 2];
  const reachX = width / 2 - cardHeight * 0.6;
  const reachY = height / 2 - cardHeight * 0.6;
  const [radiusX, radiusY] = [Math.min(reachX, reachY * 1.9), Math.min(reachY, reachX * 1.9)];
  return Array.from(scene.places, ([card, home], at) => {
    const circling = Array.from({ length: FRAMES + 1 }, (_, frame) => {
      const angle = TURN * (at / scene.places.size + frame / FRAMES / 3 - 0.5);
      const x = middleX + radiusX * Math.sin(angle) - home.x;
      const y = middleY - radiusY * Math.cos(angle) - home.y;
      return {
        transform: `translate(${x}px, ${y}px) rotate(${angle}rad)`,
        offset: 0.14 + (0.72 * frame) / FRAMES,
        easing: frame === FRAMES ? "ease-in-out" : "linear",
      };
    });
    const atHome = { transform: "translate(0, 0) rotate(0rad)", easing: "ease-in-out" };
    return drawing.card(card).animate([atHome, ...circling, atHome], {
      duration: DURATION_MS,
      delay: (scene.places.size - at) * STAGGER_MS,
    });
  });
}
