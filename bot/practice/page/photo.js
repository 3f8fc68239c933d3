// Paints something like a photograph: soft masses, sharp stalks and grain.
import { element, range } from "./dom.js";
import { between } from "./random.js";
import { look } from "./setup.js";

const [WIDTH, HEIGHT] = [640, 440];
const upTo = (most) => between("photo", 0, most);

export function paintPhoto() {
  const canvas = Object.assign(element("canvas", "photo"), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext("2d");
  const hue = upTo(360);
  for (const [count, width, height] of [[30, 260, 160], [150, 4, 70], [3000, 3, 3]]) {
    range(count).forEach(() => {
      pen.fillStyle = `hsl(${hue + upTo(110)} ${20 + upTo(40)}% ${20 + upTo(55)}% / 0.4)`;
      pen.beginPath();
      pen.ellipse(upTo(WIDTH), upTo(HEIGHT), upTo(width), upTo(height), upTo(1) - 0.5, 0, 2 * Math.PI);
      pen.fill();
    });
  }
  // A veil of the page's colour keeps the letters legible.
  Object.assign(pen, { globalAlpha: 0.35, fillStyle: look.palette.page });
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  document.body.prepend(canvas);
}
