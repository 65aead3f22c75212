import { Fault } from '../messages.ts';
import { languageAttributes, t, type TextId } from '../texts.ts';

const MOMENT_MS = 700;

type Child = Node | string | false | undefined;

/** Strings become text, never markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

export const address = (text: string): HTMLElement => h('bdi', { className: 'address', dir: 'ltr' }, text);

export const bullets = (items: string[]): HTMLElement => h('ul', {}, ...items.map((item) => h('li', {}, item)));

export const actions = (...buttons: Child[]): HTMLElement => h('div', { className: 'actions' }, ...buttons);

/** A page can ask for a double click just where this button is about to appear. */
export function afterAMoment(button: HTMLButtonElement): HTMLButtonElement {
  button.disabled = true;
  setTimeout(() => (button.disabled = false), MOMENT_MS);
  return button;
}

/** Says how the work of some buttons went. */
export class Outcome {
  readonly element = h('p', { className: 'outcome', role: 'status' });
  private isBusy = false;

  /** `work` begins within the click, as a request for permissions must. */
  async run(work: () => Promise<unknown>, done?: TextId): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    this.show(t('working'));
    try {
      await work();
      this.show(done ? t(done) : '');
    } catch (error) {
      this.show(t(error instanceof Fault ? error.text : 'failed'), 'danger');
    } finally {
      this.isBusy = false;
    }
  }

  button(
    label: TextId,
    work: () => Promise<unknown>,
    { look = '', done }: { look?: string; done?: TextId } = {},
  ): HTMLButtonElement {
    return h('button', { type: 'button', className: look, onclick: () => this.run(work, done) }, t(label));
  }

  private show(text: string, tone = ''): void {
    this.element.textContent = text;
    this.element.dataset.tone = tone;
  }
}

export function showPage(title: string, ...children: Child[]): void {
  Object.assign(document.documentElement, languageAttributes());
  document.title = title;
  const brand = h('header', {}, h('img', { src: 'icons/128.png', alt: '', width: 28, height: 28 }), 'ScamSieve');
  document.body.replaceChildren(brand, h('main', {}, ...children));
}

export const query = new URLSearchParams(location.search);

/** Firefox lets a script close only what a script has opened. */
export async function closePage(): Promise<void> {
  const tab = await chrome.tabs.getCurrent();
  if (tab?.id !== undefined) await chrome.tabs.remove(tab.id);
}
