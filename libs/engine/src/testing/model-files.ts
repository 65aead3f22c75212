import { readFile } from 'node:fs/promises';

export const readModelFile = (fileName: string): Promise<Uint8Array> =>
  readFile(new URL(`../../models/${fileName}`, import.meta.url));
