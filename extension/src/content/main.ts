import { ask, LOOK_AGAIN } from '../messages.ts';
import { addresses } from './addresses.ts';
import { offerCheckup } from './bridge.ts';
import { markLinks } from './links.ts';
import { showNotice } from './notice.ts';
import { watchTyping } from './typing.ts';

async function look(): Promise<void> {
  // This fails once the extension has been updated or turned off.
  const orders = await ask('orders', addresses()).catch(() => undefined);
  if (!orders) return;
  showNotice(orders.notice);
  watchTyping(orders.isWatched);
  markLinks(orders.isWatched);
  offerCheckup(orders.isOwnServer);
}

chrome.runtime.onMessage.addListener((message: unknown) => {
  if (message === LOOK_AGAIN) void look();
});
void look();
