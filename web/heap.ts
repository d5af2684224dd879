/** The module's memory. The views are replaced whenever it grows. */
export class Heap {
  bytes = new Uint8Array();
  words = new Uint32Array();
  floats = new Float32Array();

  follow({ buffer }: WebAssembly.Memory): void {
    this.bytes = new Uint8Array(buffer);
    this.words = new Uint32Array(buffer);
    this.floats = new Float32Array(buffer);
  }

  /** A copy of what the `std::span` or `std::string_view` at `address` holds. */
  block(address: number): Uint8Array<ArrayBuffer> {
    const start = this.words[address >> 2];
    return this.bytes.slice(start, start + this.words[(address >> 2) + 1]);
  }

  text(address: number): string {
    return new TextDecoder().decode(this.block(address));
  }

  /** Text that ends with a zero. */
  cString(start: number): string {
    return new TextDecoder().decode(this.bytes.subarray(start, this.bytes.indexOf(0, start)));
  }
}
