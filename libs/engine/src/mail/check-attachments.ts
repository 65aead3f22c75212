import { wordSet } from '../links/word-set.ts';
import type { Finding } from '../signals/signal.ts';
import { MAIL_SIGNALS, type MailSignalId } from './signals.ts';

/** Files that run, install or mount when they are opened. */
const PROGRAMS = wordSet(`
  exe com scr pif bat cmd msi msix msp appx appinstaller cpl dll hta js jse vbs vbe wsf wsh ps1 lnk url scf reg chm jar
  apk xapk app dmg pkg command iso img vhd vhdx xll iqy rdp mobileconfig
`);
/** Pages that can ask for a password, and documents that can hold macros. */
const ACTIVE = wordSet('htm html shtml xhtml mht mhtml svg one docm dotm xlsm xlsb xltm xlam pptm ppsm ppam');
const ARCHIVES = wordSet('zip rar 7z ace arj cab gz tgz tar z xz lzh');
const HARMLESS_LOOKING = wordSet('pdf doc docx xls xlsx ppt pptx txt rtf csv jpg jpeg png gif mp3 mp4 wav');

function signalFor(name: string): MailSignalId | undefined {
  // Windows drops dots and spaces from the end of a name.
  const parts = name
    .toLowerCase()
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .split('.')
    .map((part) => part.trim());
  const [ending = '', before = ''] = parts.slice(1).filter(Boolean).reverse();
  if (!PROGRAMS.has(ending) && !ACTIVE.has(ending)) return ARCHIVES.has(ending) ? 'mail.archive_attachment' : undefined;
  if (HARMLESS_LOOKING.has(before) || name.includes('\u202e')) return 'mail.disguised_attachment';
  return PROGRAMS.has(ending) ? 'mail.program_attachment' : 'mail.active_attachment';
}

export function attachmentWeight(name: string): number {
  const id = signalFor(name);
  return id ? MAIL_SIGNALS[id].weight : 0;
}

/** Judges attachments by their names alone: none is opened. */
export function checkAttachments(names: readonly string[]): Finding<MailSignalId>[] {
  return names.flatMap((file) => {
    const id = signalFor(file);
    return id ? [{ id, values: { file } }] : [];
  });
}
