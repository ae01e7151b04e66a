// The WebGL2 calls behind web/gl.py, which knows each object by a number.

import { withBytes } from "./python.js";

/** @typedef {import("./python.js").PyBuffer} PyBuffer */
/** @typedef {{location: WebGLUniformLocation | null, type: number}} Uniform */

/** Textures are bound here to be changed, so that the units that shaders read are left alone. */
const SPARE_UNIT = 7;

export class Gl {
  /** @type {Map<number, {object: any, free: () => void}>} */
  #objects = new Map();
  /** @type {Map<number, Map<string, Uniform>>} */
  #uniforms = new Map();
  #lastNumber = 0;
  #framebuffer = 0;
  #gl;

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
  }

  /**
   * @template T
   * @param {T} object
   * @param {(object: T) => void} free
   */
  #add(object, free) {
    this.#lastNumber += 1;
    this.#objects.set(this.#lastNumber, { object, free: () => free.call(this.#gl, object) });
    return this.#lastNumber;
  }

  /** @param {number} number */
  #get(number) {
    return this.#objects.get(number)?.object ?? null;
  }

  /** @param {number} number */
  free(number) {
    this.#objects.get(number)?.free();
    this.#objects.delete(number);
  }

  /** Forgets every object, after the context has been lost. */
  reset() {
    this.#objects.clear();
    this.#uniforms.clear();
    this.#framebuffer = 0;
  }

  largestTexture() {
    return this.#gl.getParameter(this.#gl.MAX_TEXTURE_SIZE);
  }

  /** @type {(width: number, height: number, holdsFloats: boolean) => number} */
  createTexture(width, height, holdsFloats) {
    const gl = this.#gl;
    const texture = this.#add(gl.createTexture(), gl.deleteTexture);
    this.setTexture(texture, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.texStorage2D(gl.TEXTURE_2D, 1, holdsFloats ? gl.RGBA32F : gl.RGBA8, width, height);
    return texture;
  }

  /** @type {(texture: number, unit: number) => void} */
  useTexture(texture, unit) {
    this.#gl.activeTexture(this.#gl.TEXTURE0 + unit);
    this.#gl.bindTexture(this.#gl.TEXTURE_2D, this.#get(texture));
  }

  /** @type {(texture: number, parameter: number, value: number) => void} */
  setTexture(texture, parameter, value) {
    this.useTexture(texture, SPARE_UNIT);
    this.#gl.texParameteri(this.#gl.TEXTURE_2D, parameter, value);
  }

  /** @type {(texture: number, data: PyBuffer, x: number, y: number, w: number, h: number, floats: boolean) => void} */
  writeTexture(texture, data, x, y, width, height, floats) {
    const gl = this.#gl;
    this.useTexture(texture, SPARE_UNIT);
    withBytes(data, (bytes) => {
      const texels = floats ? new Float32Array(bytes.slice().buffer) : bytes;
      gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, floats ? gl.FLOAT : gl.UNSIGNED_BYTE, texels);
    });
  }

  /** @param {number} texture */
  createFramebuffer(texture) {
    const gl = this.#gl;
    const framebuffer = this.#add(gl.createFramebuffer(), gl.deleteFramebuffer);
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#get(framebuffer));
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.#get(texture), 0);
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#get(this.#framebuffer));
    return framebuffer;
  }

  /** @type {(framebuffer: number, x: number, y: number, width: number, height: number) => void} */
  useFramebuffer(framebuffer, x, y, width, height) {
    this.#framebuffer = framebuffer;
    this.#gl.bindFramebuffer(this.#gl.FRAMEBUFFER, this.#get(framebuffer));
    this.#gl.viewport(x, y, width, height);
  }

  /** @type {(framebuffer: number, ...rgba: number[]) => void} */
  clearFramebuffer(framebuffer, ...rgba) {
    const gl = this.#gl;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#get(framebuffer));
    this.clear(...rgba);
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#get(this.#framebuffer));
  }

  clear(red = 0, green = 0, blue = 0, alpha = 0) {
    this.#gl.clearColor(red, green, blue, alpha);
    this.#gl.clear(this.#gl.COLOR_BUFFER_BIT);
  }

  /** @type {(x: number, y: number, width: number, height: number) => Uint8Array} */
  readPixels(x, y, width, height) {
    const pixels = new Uint8Array(4 * width * height);
    this.#gl.readPixels(x, y, width, height, this.#gl.RGBA, this.#gl.UNSIGNED_BYTE, pixels);
    return pixels;
  }

  isLost() {
    return this.#gl.isContextLost();
  }

  createBuffer() {
    return this.#add(this.#gl.createBuffer(), this.#gl.deleteBuffer);
  }

  /** @type {(buffer: number, data: PyBuffer, holdsIndices: boolean) => void} */
  writeBuffer(buffer, data, holdsIndices) {
    const gl = this.#gl;
    const target = holdsIndices ? gl.ELEMENT_ARRAY_BUFFER : gl.ARRAY_BUFFER;
    if (holdsIndices) {
      gl.bindVertexArray(null);
    }
    gl.bindBuffer(target, this.#get(buffer));
    withBytes(data, (bytes) => gl.bufferData(target, bytes, holdsIndices ? gl.STATIC_DRAW : gl.STREAM_DRAW));
  }

  /** @type {(vertexSource: string, fragmentSource: string) => number} */
  createProgram(vertexSource, fragmentSource) {
    const gl = this.#gl;
    const program = gl.createProgram();
    const shaders = [this.#compile(gl.VERTEX_SHADER, vertexSource), this.#compile(gl.FRAGMENT_SHADER, fragmentSource)];
    for (const shader of shaders) {
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
      throw new Error([gl.getProgramInfoLog(program), ...shaders.map((each) => gl.getShaderInfoLog(each))].join(""));
    }
    const uniforms = new Map();
    for (let index = 0; index < gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); index += 1) {
      const { name, type } = /** @type {WebGLActiveInfo} */ (gl.getActiveUniform(program, index));
      uniforms.set(name, { location: gl.getUniformLocation(program, name), type });
    }
    const number = this.#add(program, gl.deleteProgram);
    this.#uniforms.set(number, uniforms);
    return number;
  }

  /** @type {(type: number, source: string) => WebGLShader} */
  #compile(type, source) {
    const shader = /** @type {WebGLShader} */ (this.#gl.createShader(type));
    this.#gl.shaderSource(shader, source);
    this.#gl.compileShader(shader);
    return shader;
  }

  /** @type {(program: number, name: string) => boolean} */
  hasUniform(program, name) {
    return this.#uniforms.get(program)?.has(name) ?? false;
  }

  /** @type {(program: number, name: string, ...values: number[]) => void} */
  setUniform(program, name, ...values) {
    const gl = this.#gl;
    const uniform = this.#uniforms.get(program)?.get(name);
    if (uniform) {
      gl.useProgram(this.#get(program));
      const setters = [gl.uniform1fv, gl.uniform2fv, gl.uniform3fv, gl.uniform4fv];
      const set = uniform.type === gl.SAMPLER_2D ? gl.uniform1iv : setters[values.length - 1];
      set.call(gl, uniform.location, values);
    }
  }

  /** @param {number} indices The buffer of indices, or 0 for none. */
  createVertexArray(indices) {
    const gl = this.#gl;
    const vertexArray = this.#add(gl.createVertexArray(), gl.deleteVertexArray);
    gl.bindVertexArray(this.#get(vertexArray));
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, this.#get(indices));
    return vertexArray;
  }

  /**
   * @type {(vertexArray: number, program: number, buffer: number, name: string,
   *   count: number, isBytes: boolean, stride: number, offset: number) => void}
   */
  addAttribute(vertexArray, program, buffer, name, count, isBytes, stride, offset) {
    const gl = this.#gl;
    const location = gl.getAttribLocation(this.#get(program), name);
    if (location >= 0) {
      gl.bindVertexArray(this.#get(vertexArray));
      gl.bindBuffer(gl.ARRAY_BUFFER, this.#get(buffer));
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, count, isBytes ? gl.UNSIGNED_BYTE : gl.FLOAT, isBytes, stride, offset);
    }
  }

  /** @type {(vertexArray: number, program: number, mode: number, count: number, isIndexed: boolean) => void} */
  draw(vertexArray, program, mode, count, isIndexed) {
    const gl = this.#gl;
    gl.useProgram(this.#get(program));
    gl.bindVertexArray(this.#get(vertexArray));
    if (isIndexed) {
      gl.drawElements(mode, count, gl.UNSIGNED_INT, 0);
    } else {
      gl.drawArrays(mode, 0, count);
    }
  }

  /** @type {(source: number, destination: number) => void} */
  blendFunc(source, destination) {
    this.#gl.blendFunc(source, destination);
  }

  /** @param {boolean} blends */
  setBlending(blends) {
    if (blends) {
      this.#gl.enable(this.#gl.BLEND);
    } else {
      this.#gl.disable(this.#gl.BLEND);
    }
  }
}
