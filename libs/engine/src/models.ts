import { LINK_MODEL_FILE, parseLinkModel, type LinkModel } from './links/model/link-model.ts';
import { MESSAGE_MODEL_FILE, parseMessageModel, type MessageModel } from './message-model/message-model.ts';

/** The learned parts of the engine. It works without either, and says so. */
export interface Models {
  link?: LinkModel;
  message?: MessageModel;
  /** Changes with the bytes of the model files. */
  fingerprint: string;
}

/** Tells files apart, and no more: browsers offer a real digest only on secure pages. */
function checksum(bytes: Uint8Array): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  let hash = bytes.length;
  for (let at = 0; at < bytes.length; at += 4) {
    const word =
      at + 4 <= bytes.length ? view.getInt32(at) : bytes.subarray(at).reduce((sum, byte) => sum * 256 + byte, 0);
    hash = Math.imul(hash ^ word, 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/** `read` gives the bytes of a file in this package's `models` folder. Rejects if one is missing or damaged. */
export async function loadModels(read: (fileName: string) => Promise<Uint8Array>): Promise<Models> {
  const [link, message] = await Promise.all([read(LINK_MODEL_FILE), read(MESSAGE_MODEL_FILE)]);
  return {
    link: parseLinkModel(link),
    message: parseMessageModel(message),
    fingerprint: checksum(link) + checksum(message),
  };
}
