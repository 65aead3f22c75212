import { jest } from '@jest/globals';
import { act, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { findToast, renderInApp } from '../testing/render-in-app.tsx';
import { useToast } from './toast-slice.ts';

function Announcer() {
  const toast = useToast();
  return <button onClick={() => toast({ title: 'Done' })}>Announce</button>;
}

test('after one toast is closed by hand, the next still goes by itself', async () => {
  // jsdom has no pointer capture.
  Element.prototype.hasPointerCapture = () => false;
  await renderInApp(<Announcer />);
  jest.useFakeTimers();
  const user = userEvent.setup({ advanceTimers: jest.advanceTimersByTime });
  await user.click(screen.getByRole('button', { name: 'Announce' }));
  await user.click(screen.getByRole('button', { name: 'Close' }));
  await user.click(screen.getByRole('button', { name: 'Announce' }));
  expect(await findToast()).toBe('Done');

  act(() => jest.advanceTimersByTime(10_000));
  expect(screen.queryByRole('listitem')).toBeNull();
});
