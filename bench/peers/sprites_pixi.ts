// `sprites` with PixiJS: a ParticleContainer in which only what changes is dynamic.
import { Container, Particle, ParticleContainer, Texture, WebGLRenderer } from "pixi.js";
import { measure, type Options, type Report } from "../scene.ts";
import { height, meanRed, meanY, move, movers, schedule, texture, width } from "./sprites.ts";

/** The fields start as fractions, so that V8 lays them out as doubles once. */
class Mover extends Particle {
  vx = 0.5;
  vy = 0.5;
  spin = 0.5;
}

const renderer = new WebGLRenderer();
const ready = renderer.init({
  canvas: document.querySelector("canvas") ?? undefined,
  width,
  height,
  antialias: false,
});

export default async function scene(options: Options, mixed = false): Promise<Report> {
  await ready;
  const { gl } = renderer;
  const glow = Texture.from(await texture(mixed));
  const particles = movers(options, mixed).map(({ vx, vy, spin, scale, ...pose }) => {
    const look = { texture: glow, scaleX: scale, scaleY: scale, anchorX: 0.5, anchorY: 0.5 };
    return Object.assign(new Mover({ ...pose, ...look }), { vx, vy, spin });
  });
  const dynamicProperties = { position: true, rotation: mixed };
  const container = new ParticleContainer({
    texture: glow,
    particles,
    dynamicProperties,
    blendMode: "add",
    x: 8,
    y: 8,
  });
  container.update();
  const stage = new Container({ children: [container] });

  const pixels = new Uint8Array(width * height * 4);
  const read = (across: number, down: number) =>
    gl.readPixels(0, 0, across, down, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  const times = measure(schedule(options), () => {
    move(particles);
    if (mixed) for (const particle of particles) particle.rotation += particle.spin;
    renderer.render(stage);
    if (options.submit) gl.flush();
    else read(1, 1); // Waits for the drawing.
  });
  if (options.submit) return { ...times, check: meanY(particles) };
  read(width, height);
  return { ...times, check: meanRed(pixels) };
}
