import { useState } from 'react';
import { readStored, writeStored } from '../../../shared/storage.ts';

const STORED_AS = 'private-scan';

export function usePrivateChoice(): [isPrivate: boolean, choose: (isPrivate: boolean) => void] {
  const [isPrivate, setPrivate] = useState(() => readStored(STORED_AS) === 'on');
  function choose(chosen: boolean): void {
    setPrivate(chosen);
    writeStored(STORED_AS, chosen ? 'on' : undefined);
  }
  return [isPrivate, choose];
}
