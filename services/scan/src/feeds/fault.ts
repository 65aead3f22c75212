import type { FeedFault } from '@scamsieve/contracts/lists/feeds';

/** Ends an import before it has changed anything. It never holds the address, which can hold a key. */
export class ImportFault extends Error {
  override name = 'ImportFault';

  constructor(
    readonly fault: FeedFault,
    readonly httpStatus?: number,
  ) {
    super(fault);
  }
}
