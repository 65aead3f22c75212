import type { ScamKind } from '@scamsieve/contracts/scan/vocabulary';
import { readNetwork, type Network } from './network.ts';
import { Tensors } from './tensors.ts';
import { Vocabulary } from './vocabulary.ts';

export const MESSAGE_MODEL_FILE = 'messages.bin';
const FORMAT = 4;

export interface MessageModel {
  vocabulary: Vocabulary;
  network: Network;
  /** In the order of the network's outputs. */
  kinds: ScamKind[];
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
    const vocabulary = new Vocabulary(tensors.int32('keys'));
    return { kinds, vocabulary, network: readNetwork(tensors) };
  } catch (cause) {
    throw new Error(`${MESSAGE_MODEL_FILE} is not a usable message model: ${(cause as Error).message}`, { cause });
  }
}
