import { detectContentType } from '@scamsieve/contracts/scan/content';
import type { ContentType } from '@scamsieve/contracts/scan/vocabulary';
import { findWallets } from '@scamsieve/engine/wallets/find-wallets';
import { readPayment } from './payment-codes.ts';

/** What a QR code would do if it were used. */
export interface Code {
  kind: 'link' | 'phone' | 'sms' | 'payment' | 'wallet' | 'login' | 'wifi' | 'text';
  /** What is scanned. Blank when the code holds a secret, which must not leave the device. */
  text: string;
  contentType: ContentType;
  /** The host, number, payee or network. */
  target?: string;
  amount?: string;
  message?: string;
}

const PHONE = /^tel:\/{0,2}([^;]+)/iu;
const SMS = /^(?:sms|mms)(?:to)?:\/{0,2}([^:?&;]+)(?::([^]*)|[?&;].*?\bbody=([^&]*))?/iu;
const COIN =
  /^(?:bitcoin(?:cash)?|litecoin|dogecoin|ethereum|monero|solana|tron|ripple|lightning|ton):\/{0,2}([^?]+)/iu;
const WALLET_CONNECT = /^wc:/iu;
/** Codes that sign another device in to a chat account, or hold the seed of a second factor. */
const LOGIN =
  /^(?:tg:\/\/login|sgnl:\/\/linkdevice|tsdevice:|otpauth[\w-]*:|https:\/\/(?:discord(?:app)?\.com\/ra\/|s\.team\/q\/|wa\.me\/settings\/linked_devices)|\d@[\w+/=]{20,},[\w+/=]{20,},)/iu;
const WIFI = /^WIFI:(?:.*;)?S:((?:\\.|[^\\;])*)/iu;
const BOOKMARK = /^(?:URL(?:TO)?:|MEBKM:.*?URL:)((?:\\.|[^\\;])*)/iu;

const unescaped = (text: string): string => text.replace(/\\(.)/gu, '$1');

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function parseUrl(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}

function describeSms([, written = '', plain, encoded]: string[]): Code {
  const target = decoded(written);
  const message = plain ?? decoded(encoded ?? '');
  // The cost is in the number, unless the message carries a link.
  const hasLink = /\w\.[a-z]{2}/iu.test(message);
  return {
    kind: 'sms',
    target,
    message,
    text: hasLink ? `${target}\n${message}` : target,
    contentType: hasLink ? 'message' : 'phone',
  };
}

export function describeCode(payload: string): Code {
  const bookmark = BOOKMARK.exec(payload.trim())?.[1];
  const text = bookmark ? unescaped(bookmark) : payload.trim();
  const url = parseUrl(text);
  const plain = { text, contentType: 'message' } as const;
  if (LOGIN.test(text)) return { ...plain, kind: 'login', text: '' };
  if (WALLET_CONNECT.test(text)) return { ...plain, kind: 'wallet', text: '' };
  const network = WIFI.exec(text)?.[1];
  if (network !== undefined) return { ...plain, kind: 'wifi', text: '', target: unescaped(network) };

  const dialled = PHONE.exec(text)?.[1];
  if (dialled) return { kind: 'phone', text: decoded(dialled), contentType: 'phone', target: decoded(dialled) };
  const sms = SMS.exec(text);
  if (sms) return describeSms(sms);

  const address =
    COIN.exec(text)?.[1] ?? (findWallets(text).some(({ start, end }) => end - start === text.length) && text);
  if (address)
    return { ...plain, kind: 'wallet', target: address, amount: url?.searchParams.get('amount') ?? undefined };
  const contentType = detectContentType(text);
  const payment = readPayment(text, url);
  if (payment)
    return { kind: 'payment', text, contentType: url?.protocol === 'https:' ? 'link' : 'message', ...payment };

  if (contentType !== 'link') return { kind: 'text', text, contentType };
  // The parser's host, so that "bank.example@elsewhere" and look-alike letters show for what they are.
  const host = (/^https?:/iu.test(text) ? url : parseUrl(`https://${text}`))?.hostname;
  return { kind: 'link', text, contentType, target: host ?? text };
}
