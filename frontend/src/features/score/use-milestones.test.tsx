import { screen } from '@testing-library/react';
import { findToast, renderInApp } from '../../shared/testing/render-in-app.tsx';
import { useMilestones } from './use-milestones.ts';

function Watcher(changes) {
  useMilestones({ score: 28, level: 'Bronze', streak: 2, titles: ['Sharp Eye'], ...changes });
  return null;
}

test.each([
  [{ streak: 3 }, 'Streak milestone: 3 days in a row'],
  [{ score: 30, level: 'Silver', titles: ['Scam Slayer', 'Sharp Eye'] }, 'New level: SilverNew title: Scam Slayer'],
])('reaching %j is announced', async (changes, toast) => {
  const { rerender } = await renderInApp(<Watcher />, ['score']);
  rerender(<Watcher {...changes} />);
  expect(await findToast()).toBe(toast);
});

test('what was reached earlier, an ordinary day and a fall are not', async () => {
  const { rerender } = await renderInApp(<Watcher streak={3} score={34} level="Silver" />, ['score']);
  rerender(<Watcher streak={4} score={36} level="Silver" />);
  rerender(<Watcher streak={0} />);
  expect(screen.queryByRole('listitem')).toBeNull();
});
