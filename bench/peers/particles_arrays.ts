// A typed array for each quantity, and one loop.
import { generator, measure, type Options, type Report } from "../scene.ts";

const seconds = 1 / 60;

export default function particles({ n, seed }: Options): Report {
  const random = generator(seed);
  const [x, y, speedX, speedY, life, decay] = Array.from({ length: 6 }, () => new Float32Array(n));
  const giveBirth = (at: number) => {
    x[at] = 360;
    y[at] = 1200;
    speedX[at] = 200 * (random() - 0.5);
    speedY[at] = 300 * (random() - 1);
    decay[at] = 0.3 + 0.5 * random();
    life[at] = 1;
  };
  for (let at = 0; at < n; ++at) {
    giveBirth(at);
    life[at] = random();
  }

  const times = measure({ warmUp: 120, steps: n > 200_000 ? 60 : 300 }, () => {
    for (let at = 0; at < n; ++at) {
      let fall = speedY[at] + 450 * seconds;
      let depth = y[at] + fall * seconds;
      if (depth > 1280) {
        depth = 1280;
        fall *= -0.6;
      }
      x[at] += speedX[at] * seconds;
      y[at] = depth;
      speedY[at] = fall;
      if ((life[at] -= decay[at] * seconds) <= 0) giveBirth(at);
    }
  });
  return { ...times, check: y.reduce((sum, each) => sum + each, 0) / n };
}
