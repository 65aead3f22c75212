interface Entry {
  dtype: string;
  data_offsets: [number, number];
}

const LENGTH_BYTES = 8;

/** Reads the safetensors format: a length, a JSON index of that length, and the arrays end to end. */
export class Tensors {
  readonly metadata: Record<string, string>;
  private readonly entries: Record<string, Entry | undefined>;
  private readonly data: Uint8Array;

  constructor(bytes: Uint8Array) {
    const end = LENGTH_BYTES + new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength).getUint32(0, true);
    if (end > bytes.length) throw new Error('its index is cut short');
    const index: unknown = JSON.parse(new TextDecoder().decode(bytes.subarray(LENGTH_BYTES, end)));
    this.metadata = (index as { __metadata__?: Record<string, string> }).__metadata__ ?? {};
    this.entries = index as Record<string, Entry>;
    this.data = bytes.subarray(end);
  }

  /** A view, not a copy: these are the large arrays. */
  int8(name: string): Int8Array {
    const { buffer, byteOffset, length } = this.bytesOf(name, 'I8');
    return new Int8Array(buffer, byteOffset, length);
  }

  int16(name: string): Int16Array {
    return new Int16Array(new Uint8Array(this.bytesOf(name, 'I16')).buffer);
  }

  int32(name: string): Int32Array {
    return new Int32Array(new Uint8Array(this.bytesOf(name, 'I32')).buffer);
  }

  float32(name: string): Float32Array {
    return new Float32Array(new Uint8Array(this.bytesOf(name, 'F32')).buffer);
  }

  private bytesOf(name: string, dtype: string): Uint8Array {
    const entry = this.entries[name];
    if (entry?.dtype !== dtype) throw new Error(`it has no ${dtype} array named ${name}`);
    const [start, end] = entry.data_offsets;
    if (end > this.data.length) throw new Error(`${name} is cut short`);
    return this.data.subarray(start, end);
  }
}
