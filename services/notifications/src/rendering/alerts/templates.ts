import type { AlertCampaign, AlertContent } from '@scamsieve/contracts/alerts/content';
import type { AlertScan, Confirmation, Week } from '@scamsieve/contracts/alerts/facts';
import type { AlertTopic } from '@scamsieve/contracts/alerts/preferences';
import { defang, isListedNumber } from '@scamsieve/contracts/lists/listings';
import { SCAM_TYPES } from '@scamsieve/contracts/scan/vocabulary';
import type { Block, Letter } from '../letter.ts';
import { templateGroup } from '../template-group.ts';
import type { Wording } from '../wording.ts';
import { defangText } from '../defang.ts';
import { adviceOf, summaryOf, warningsOf, type Texts } from './scan-blocks.ts';
import { TEXTS } from './texts.ts';

const LONGEST_EXAMPLE = 300;
const LONGEST_VALUE = 120;
const MOST_COUNTRIES = 8;
const WEEK_MS = 7 * 86_400_000;

type Fact = Extract<Block, { type: 'facts' }>['facts'][number];

function cut(text: string, length: number): string {
  const letters = Array.from(text);
  return letters.length > length ? `${letters.slice(0, length).join('').trimEnd()}…` : text;
}

const when = (condition: unknown, ...blocks: Block[]): Block[] => (condition ? blocks : []);

function wayOut(content: { template: AlertTopic; unsubscribe: string }, texts: Texts): Pick<Letter, 'unsubscribe'> {
  return { unsubscribe: { reason: texts.why[content.template], label: texts.unsubscribe, link: content.unsubscribe } };
}

function unshown({ items, total }: { items: unknown[]; total: number }, texts: Texts, wording: Wording): Block[] {
  const text = wording.fill(texts.unshown, { count: wording.number(total - items.length) });
  return when(total > items.length, { type: 'paragraph', text });
}

/** The brackets keep a phone from offering to call the number. Its last four digits stay together, to know it by. */
function listedFact(value: string, texts: Texts): Fact {
  if (!isListedNumber(value)) return { label: texts.link, value: defang(cut(value, LONGEST_VALUE)) };
  return { label: texts.number, value: `\u2066${value.replace(/(?<=\d)(?=(?:\d{4})+$)/gu, '[-]')}\u2069` };
}

/** The worst of them comes first, and its advice stands for all. */
function scansLetter(site: string, items: AlertScan[], total: number, texts: Texts, wording: Wording): Letter {
  const [worst] = items;
  if (!worst) throw new Error('The notice has no scan.');
  const isOne = total === 1;
  const button: Block =
    worst.riskLevel === 'low'
      ? { type: 'button', label: texts.checkAnother, link: `${site}/` }
      : { type: 'button', label: texts.recover, link: `${site}/recovery` };
  return {
    heading: isOne
      ? texts.scan.heading[worst.riskLevel]
      : wording.fill(texts.scan.several, { count: wording.number(total) }),
    blocks: [
      ...items.flatMap((scan) => summaryOf(scan, texts, wording)),
      ...unshown({ items, total }, texts, wording),
      ...(isOne ? warningsOf(worst, texts, wording) : []),
      ...adviceOf(worst, texts, wording),
      button,
      { type: 'note', text: texts.defanged },
    ],
  };
}

function confirmationFacts({ value, scamKind, scannedAt }: Confirmation, texts: Texts, wording: Wording): Block {
  const checked = { label: texts.confirmed.checked, value: wording.date(scannedAt) };
  const kind = wording.kind(scamKind);
  return {
    type: 'facts',
    facts: [listedFact(value, texts), ...(kind ? [{ label: texts.kind, value: kind }] : []), checked],
  };
}

function campaignName({ scamKind, scamType }: AlertCampaign, texts: Texts, wording: Wording): string {
  return wording.kind(scamKind) ?? texts.types[SCAM_TYPES.find((type) => type === scamType) ?? 'Other'];
}

function campaignBlocks(campaign: AlertCampaign, texts: Texts, wording: Wording): Block[] {
  const { text, items, countries } = campaign;
  const facts = items.map((value) => listedFact(value, texts));
  if (countries.length > 0)
    facts.push({ label: texts.campaign.countries, value: wording.countries(countries.slice(0, MOST_COUNTRIES)) });
  return [
    { type: 'banner', tone: 'warning', title: campaignName(campaign, texts, wording) },
    ...when(text, { type: 'quote', text: cut(defangText(text), LONGEST_EXAMPLE) }),
    ...when(facts.length, { type: 'facts', facts }),
  ];
}

function ranking(title: string, kinds: Week['kinds'], wording: Wording): Block[] {
  const facts = kinds.flatMap(({ name, count }) => {
    const label = wording.kind(name);
    return label ? { label, value: wording.number(count) } : [];
  });
  return when(facts.length, { type: 'subheading', text: title }, { type: 'facts', facts });
}

export const ALERTS = templateGroup<AlertContent, Texts>(TEXTS, {
  requested_alert: ({ site, scan }, texts, wording) => scansLetter(site, [scan], 1, texts, wording),

  threat_alert: (content, texts, wording) => ({
    ...scansLetter(content.site, content.items, content.total, texts, wording),
    ...wayOut(content, texts),
  }),

  later_confirmed: (content, texts, wording) => ({
    heading: texts.confirmed.heading,
    blocks: [
      { type: 'banner', tone: 'danger', title: texts.confirmed.title, text: texts.confirmed.body },
      ...content.items.map((item) => confirmationFacts(item, texts, wording)),
      ...unshown(content, texts, wording),
      { type: 'subheading', text: texts.advice },
      { type: 'list', items: [texts.confirmed.nothing, texts.confirmed.acted] },
      { type: 'button', label: texts.recover, link: `${content.site}/recovery` },
      { type: 'note', text: texts.defanged },
    ],
    ...wayOut(content, texts),
  }),

  campaign_alert(content, texts, wording) {
    const { items, total, site } = content;
    const [first] = items;
    return {
      heading:
        first && total === 1
          ? wording.fill(texts.campaign.heading, { name: campaignName(first, texts, wording) })
          : wording.fill(texts.campaign.several, { count: wording.number(total) }),
      blocks: [
        { type: 'paragraph', text: texts.campaign.body },
        ...items.flatMap((campaign) => campaignBlocks(campaign, texts, wording)),
        ...unshown(content, texts, wording),
        { type: 'button', label: texts.seeDatabase, link: `${site}/scam-database` },
        { type: 'note', text: texts.defanged },
      ],
      ...wayOut(content, texts),
    };
  },

  weekly_report(content, texts, wording) {
    const { week, newCampaigns, site } = content;
    const from = wording.date(new Date(Date.parse(week.until) - WEEK_MS).toISOString());
    const counts = (['high', 'medium', 'low'] as const).map((level) => ({
      label: texts.levels[level],
      value: wording.number(week[level]),
    }));
    const confirmed = wording.fill(texts.week.campaigns, { count: wording.number(newCampaigns) });
    return {
      heading: wording.fill(texts.week.heading),
      blocks: [
        { type: 'paragraph', text: wording.fill(texts.week.period, { from, until: wording.date(week.until) }) },
        { type: 'subheading', text: texts.week.own },
        week.high + week.medium + week.low > 0
          ? { type: 'facts', facts: counts }
          : { type: 'paragraph', text: texts.week.none },
        ...ranking(texts.week.kinds, week.kinds, wording),
        ...ranking(wording.fill(texts.week.common), week.commonKinds, wording),
        ...when(newCampaigns, { type: 'paragraph', text: confirmed }),
        { type: 'button', label: texts.seeDatabase, link: `${site}/scam-database` },
      ],
      ...wayOut(content, texts),
    };
  },
});
