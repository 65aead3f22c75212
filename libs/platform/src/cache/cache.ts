/** Never fails: whatever goes wrong is a miss. */
export abstract class Cache {
  abstract get(key: string): Promise<Buffer | undefined>;
  abstract set(key: string, value: Buffer, seconds: number): void;
}
