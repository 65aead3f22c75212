import type { ScamKind } from '@scamsieve/contracts/scan/vocabulary';
import { FastReader } from './fast-reader.ts';
import { KindWords } from './kind-words.ts';
import { SlowReader } from './slow-reader.ts';
import { Tensors } from './tensors.ts';
import { Vocabulary } from './vocabulary.ts';

export const MESSAGE_MODEL_FILE = 'messages.bin';
const FORMAT = 5;

export interface MessageModel {
  vocabulary: Vocabulary;
  fast: FastReader;
  slow: SlowReader;
  kindWords: KindWords;
}

interface Description {
  format?: number;
  kinds: ScamKind[];
}

export function parseMessageModel(bytes: Uint8Array): MessageModel {
  try {
    const tensors = new Tensors(bytes);
    const { format, kinds } = JSON.parse(tensors.metadata.scamsieve ?? '{}') as Description;
    if (format !== FORMAT) throw new Error(`it is not in format ${FORMAT}`);
    return {
      vocabulary: new Vocabulary(tensors.int32('keys')),
      fast: new FastReader(tensors),
      slow: new SlowReader(tensors),
      kindWords: new KindWords(tensors, kinds),
    };
  } catch (cause) {
    throw new Error(`${MESSAGE_MODEL_FILE} is not a usable message model: ${(cause as Error).message}`, { cause });
  }
}
