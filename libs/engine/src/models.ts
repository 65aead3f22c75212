import type { LinkModel } from './links/model/link-model.ts';

/** The learned parts of the engine. It works without any of them, and says so. */
export interface Models {
  link?: LinkModel;
  /** Changes with the bytes of the model files. */
  fingerprint: string;
}

/** `read` gives the bytes of a file in this package's `models` folder. */
export function loadModels(read: (fileName: string) => Promise<Uint8Array>): Promise<Models> {
  void read;
  return Promise.resolve({ fingerprint: 'rules' });
}
