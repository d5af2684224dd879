// `sprites --submit` with Phaser: a Blitter, which is its fastest way to draw things that move.
import * as Phaser from "phaser";
import { measure, type Options, type Report } from "../scene.ts";
import { height, meanY, move, movers, schedule, texture, width } from "./sprites.ts";

const ready = new Promise<Phaser.Scene>((resolve) => {
  new Phaser.Game({
    type: Phaser.WEBGL,
    canvas: document.querySelector("canvas") ?? undefined,
    width,
    height,
    banner: false,
    audio: { noAudio: true },
    render: { antialiasGL: false, maxTextures: 1 },
    scene: {
      create(this: Phaser.Scene) {
        resolve(this);
      },
    },
  });
});

export default async function scene(options: Options): Promise<Report> {
  const { game, add, textures } = await ready;
  const { gl } = game.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
  game.loop.stop();
  if (!textures.exists("glow")) {
    textures.addImage("glow", (await texture(false)) as unknown as HTMLImageElement);
  }
  const blitter = add.blitter(0, 0, "glow").setBlendMode(Phaser.BlendModes.ADD);
  const bobs = movers(options, false).map(({ x, y, vx, vy }) =>
    Object.assign(blitter.create(x, y), { vx, vy }),
  );
  let now = 0;
  const times = measure(schedule(options), () => {
    move(bobs);
    game.step((now += 1000 / 60), 1000 / 60);
    gl.flush();
  });
  const check = meanY(bobs);
  blitter.destroy();
  return { ...times, check };
}
