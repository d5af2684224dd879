// `sprites-mixed` with PixiJS.
import type { Options } from "../scene.ts";
import scene from "./sprites_pixi.ts";

export default (options: Options) => scene(options, true);
