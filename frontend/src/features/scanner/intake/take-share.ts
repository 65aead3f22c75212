import { SHARE_ACTION, SHARE_CACHE, SHARE_FIELDS } from '@scamsieve/contracts/site/share-target';

export interface Shared {
  content: string;
  files: File[];
}

/** Apps put a link in any of the fields, and often in two. A bare link's title is its page's, and is left out. */
export function readShare(form: FormData): Shared {
  const [title = '', text = '', url = ''] = [SHARE_FIELDS.title, SHARE_FIELDS.text, SHARE_FIELDS.url].map((name) => {
    const value = form.get(name);
    return typeof value === 'string' ? value.replaceAll('\r\n', '\n').trim() : '';
  });
  const body = text.includes(url) ? text : `${text}\n${url}`.trim();
  const needsNoTitle = body.includes(title) || /^https?:\S+$/iu.test(body);
  return {
    content: needsNoTitle ? body : `${title}\n${body}`.trim(),
    files: form.getAll(SHARE_FIELDS.files).filter((file): file is File => typeof file !== 'string' && file.size > 0),
  };
}

/** What the service worker received, which is then erased. Undefined when nothing came. */
export async function takeShare(): Promise<Shared | undefined> {
  try {
    const form = await (
      await caches.match(SHARE_ACTION, { cacheName: SHARE_CACHE })
    )
      ?.formData()
      .catch(() => undefined);
    await caches.delete(SHARE_CACHE);
    return form && readShare(form);
  } catch {
    return undefined;
  }
}
