const ATTRIBUTES = String.raw`(?:\s{1,20}[\w:-]{1,40}=(?:"[^"<>]{0,2000}"|'[^'<>]{0,2000}'|[^\s"'<>]{1,2000})){0,20}`;
const INLINE_TAGS = 'a|b|i|u|s|em|strong|span|font|small|big|sub|sup|wbr';
const BLOCK_TAGS = 'p|br|hr|div|img|table|tbody|tr|td|th|ul|ol|li|h[1-6]|html|head|body|center';
const TAG = new RegExp(String.raw`</?(?:${INLINE_TAGS}|(${BLOCK_TAGS}))${ATTRIBUTES}\s{0,20}/?>`, 'iy');
const ENTITY = /&(?:#(\d{1,7})|#x([\da-f]{1,6})|([a-z]{2,4}));/iy;

const NAMED_ENTITIES = new Map(
  Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ', shy: '\xad', zwnj: '\u200c' }),
);

export interface Markup {
  end: number;
  /** What a reader would see in its place, if anything. */
  codePoint: number | undefined;
}

/** The HTML tag that starts at `index`, if one does. */
export function readTag(content: string, index: number): Markup | undefined {
  TAG.lastIndex = index;
  const match = TAG.exec(content);
  return match ? { end: TAG.lastIndex, codePoint: match[1] ? 0x20 : undefined } : undefined;
}

/** The HTML character reference that starts at `index`, if one does. */
export function readEntity(content: string, index: number): Markup | undefined {
  ENTITY.lastIndex = index;
  const match = ENTITY.exec(content);
  if (!match) return undefined;
  const [, decimal, hex = '', name] = match;
  const numbered = decimal ? Number(decimal) : parseInt(hex, 16);
  const codePoint = name ? NAMED_ENTITIES.get(name.toLowerCase())?.charCodeAt(0) : numbered;
  return codePoint !== undefined && codePoint <= 0x10ffff ? { end: ENTITY.lastIndex, codePoint } : undefined;
}
