import { combineSlices, configureStore } from '@reduxjs/toolkit';
import { render, screen, waitFor, within } from '@testing-library/react';
import i18next from 'i18next';
import type { ReactNode } from 'react';
import { Provider } from 'react-redux';
import { startI18n } from '../i18n/i18n.ts';
import { toastSlice } from '../toasts/toast-slice.ts';
import { Toaster } from '../toasts/toaster.tsx';

/** Renders with the real strings and toasts. `areas` are loaded first, so that nothing suspends. */
export async function renderInApp(component: ReactNode, areas: string[] = []) {
  // jsdom has no layout, and so no scrolling.
  Element.prototype.scrollIntoView = () => undefined;
  await startI18n();
  await i18next.loadNamespaces(areas);
  const store = configureStore({ reducer: combineSlices(toastSlice) });
  const wrapper = ({ children }: { children: ReactNode }) => (
    <Provider store={store}>
      {children}
      <Toaster />
    </Provider>
  );
  return render(component, { wrapper });
}

export async function findToast() {
  const toast = await waitFor(() =>
    within(screen.getByRole('region', { name: 'Notifications' })).getByRole('listitem'),
  );
  return toast.textContent;
}
