// A page downloads the module of web/squeezer.cpp, with the game's own squeezed into a custom
// section: its size as a little-endian u32, and then the coded bytes.

interface Exports {
  memory: WebAssembly.Memory;
  capacity(): number;
  plain(): number;
  squeezed(): number;
  begin(squeezing: boolean): void;
  advance(end: number): number;
}

const section = "game";

async function instantiate(module: WebAssembly.Module) {
  const squeezer = (await WebAssembly.instantiate(module)).exports as unknown as Exports;
  const from = (address: number) => new Uint8Array(squeezer.memory.buffer, address);
  return { squeezer, plain: from(squeezer.plain()), squeezed: from(squeezer.squeezed()) };
}

/** Gives the squeezed size. */
function run(squeezer: Exports, squeezing: boolean, size: number): number {
  squeezer.begin(squeezing);
  // In short calls, because a browser changes to optimised code only between them.
  for (let end = 0; end < size; end += 1024) squeezer.advance(end);
  return squeezer.advance(size);
}

export async function squeeze(carrier: Uint8Array<ArrayBuffer>, game: Uint8Array) {
  const { squeezer, plain, squeezed } = await instantiate(await WebAssembly.compile(carrier));
  if (game.length > squeezer.capacity()) {
    throw new Error(`a page's module is at most ${squeezer.capacity()} bytes, not ${game.length}`);
  }
  plain.set(game);
  const coded = squeezed.subarray(0, run(squeezer, true, game.length));
  const size = new Uint8Array(Uint32Array.of(game.length).buffer);
  const head = [section.length, ...new TextEncoder().encode(section), ...size];
  const length = head.length + coded.length;
  const leb128 = [0, 7, 14, 21].map((shift) => ((length >> shift) & 127) | (shift < 21 ? 128 : 0));
  return Uint8Array.from([...carrier, 0, ...leb128, ...head, ...coded]);
}

export async function restore(carrier: WebAssembly.Module): Promise<Uint8Array<ArrayBuffer>> {
  const [bytes] = WebAssembly.Module.customSections(carrier, section);
  const size = new DataView(bytes).getUint32(0, true);
  const { squeezer, plain, squeezed } = await instantiate(carrier);
  squeezed.set(new Uint8Array(bytes, 4));
  run(squeezer, false, size);
  return plain.slice(0, size);
}
