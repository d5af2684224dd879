// WebGL2, on a page or in a Worker.
import type { Heap } from "./heap.ts";

type Call = (...parameters: number[]) => unknown;

export const glOptions: WebGLContextAttributes = { alpha: false, depth: false, antialias: false };

export function rendererName(gl: WebGL2RenderingContext): string {
  const extension = gl.getExtension("WEBGL_debug_renderer_info");
  return gl.getParameter(extension?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER) ?? "";
}

/** Frees a context now, and not when it is collected. */
export function discardGl(gl: WebGL2RenderingContext): void {
  gl.getExtension("WEBGL_lose_context")?.loseContext();
}

/** The functions of engine/render/gl/functions.hpp. */
export class GlBridge {
  #gl!: WebGL2RenderingContext;
  /** C knows each object by its place here. */
  #objects: (object | null)[] = [];

  use(context: WebGL2RenderingContext): void {
    this.#gl = context;
    this.#objects = [null];
    // Over Metal and Direct3D, taking a `flat` output from a triangle's last corner, as GL does,
    // costs another pass over every draw. The shaders give all three corners the same.
    const corner = context.getExtension("WEBGL_provoking_vertex");
    corner?.provokingVertexWEBGL(corner.FIRST_VERTEX_CONVENTION_WEBGL);
  }

  imports(heap: Heap): WebAssembly.ModuleImports {
    const named = (name: number) => this.#objects[name] as object;
    const name = (object: object | null) => this.#objects.push(object) - 1;
    // The engine makes and deletes its objects one at a time.
    const generate = (make: () => object | null) => (_count: number, into: number) => {
      heap.words[into >> 2] = name(make());
    };
    const dispose = (remove: (object: object) => void) => (_count: number, at: number) =>
      remove(named(heap.words[at >> 2]));
    const viewFor = (type: number) => (type === this.#gl.UNSIGNED_INT ? heap.words : heap.bytes);
    // A context can be lost before the event that says so, and then makes null for a shader or a
    // program. Passing that on would throw through the module.
    const unlessLost =
      (call: Call): Call =>
      (...parameters) =>
        this.#gl.isContextLost() ? 0 : call(...parameters);

    return {
      glActiveTexture: (unit) => this.#gl.activeTexture(unit),
      glAttachShader: unlessLost((program, shader) =>
        this.#gl.attachShader(named(program), named(shader)),
      ),
      glBindFramebuffer: (target, buffer) => this.#gl.bindFramebuffer(target, named(buffer)),
      glBindTexture: (target, texture) => this.#gl.bindTexture(target, named(texture)),
      glBindVertexArray: (array) => this.#gl.bindVertexArray(named(array)),
      glBlendFunc: (source, destination) => this.#gl.blendFunc(source, destination),
      glClear: (mask) => this.#gl.clear(mask),
      glClearColor: (red, green, blue, alpha) => this.#gl.clearColor(red, green, blue, alpha),
      glCompileShader: unlessLost((shader) => this.#gl.compileShader(named(shader))),
      glCreateProgram: () => name(this.#gl.createProgram()),
      glCreateShader: (type) => name(this.#gl.createShader(type)),
      glDeleteFramebuffers: dispose((buffer) => this.#gl.deleteFramebuffer(buffer)),
      glDeleteProgram: (program) => this.#gl.deleteProgram(named(program)),
      glDeleteShader: (shader) => this.#gl.deleteShader(named(shader)),
      glDeleteTextures: dispose((texture) => this.#gl.deleteTexture(texture)),
      glDeleteVertexArrays: dispose((array) => this.#gl.deleteVertexArray(array)),
      glDrawArrays: (mode, first, count) => this.#gl.drawArrays(mode, first, count),
      glEnable: (capability) => this.#gl.enable(capability),
      glFramebufferTexture2D: (target, attachment, kind, texture, level) =>
        this.#gl.framebufferTexture2D(target, attachment, kind, named(texture), level),
      glGenFramebuffers: generate(() => this.#gl.createFramebuffer()),
      glGenTextures: generate(() => this.#gl.createTexture()),
      glGenVertexArrays: generate(() => this.#gl.createVertexArray()),
      glGetProgramInfoLog: unlessLost((program, room, _length, into) => {
        const log = this.#gl.getProgramInfoLog(named(program)) ?? "";
        new TextEncoder().encodeInto(log, heap.bytes.subarray(into, into + room - 1));
      }),
      glGetProgramiv: unlessLost((program, parameter, into) => {
        heap.words[into >> 2] = this.#gl.getProgramParameter(named(program), parameter);
      }),
      glGetUniformLocation: unlessLost((program, text) =>
        name(this.#gl.getUniformLocation(named(program), heap.cString(text))),
      ),
      glLinkProgram: unlessLost((program) => this.#gl.linkProgram(named(program))),
      glShaderSource: unlessLost((shader, _count, texts) =>
        this.#gl.shaderSource(named(shader), heap.cString(heap.words[texts >> 2])),
      ),
      glTexImage2D: (target, level, inner, width, height, border, format, type, pixels) => {
        const view = viewFor(type);
        const source = pixels ? view.subarray(pixels / view.BYTES_PER_ELEMENT) : null;
        this.#gl.texImage2D(target, level, inner, width, height, border, format, type, source);
      },
      glTexParameteri: (target, key, value) => this.#gl.texParameteri(target, key, value),
      glTexSubImage2D: (target, level, x, y, width, height, format, type, pixels) => {
        const view = viewFor(type);
        const first = (pixels / view.BYTES_PER_ELEMENT) | 0;
        this.#gl.texSubImage2D(target, level, x, y, width, height, format, type, view, first);
      },
      glUniform1i: (location, value) => this.#gl.uniform1i(named(location), value),
      glUniform4f: (location, x, y, z, w) => this.#gl.uniform4f(named(location), x, y, z, w),
      glUseProgram: (program) => this.#gl.useProgram(named(program)),
      glViewport: (x, y, width, height) => this.#gl.viewport(x, y, width, height),
    } satisfies Record<string, Call>;
  }
}
