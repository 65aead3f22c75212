import { jest } from '@jest/globals';
import { screen } from '@testing-library/react';
import { renderInApp } from '../shared/testing/render-in-app.tsx';
import { ErrorBoundary } from './error-boundary.tsx';

function Broken() {
  throw new Error('Broken');
}

test('a crash shows a way out instead of a blank page', async () => {
  jest.spyOn(console, 'error').mockImplementation(() => undefined);
  await renderInApp(
    <ErrorBoundary>
      <Broken />
    </ErrorBoundary>,
  );
  expect(screen.getByRole('heading').textContent).toBe('Something went wrong');
  expect(screen.getByRole('button').textContent).toBe('Reload the page');
});
