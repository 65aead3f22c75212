import { readFileSync } from 'node:fs';
import { OFFERS } from '../../libs/contracts/src/billing/plans.ts';
import { formatAccuracy } from '../../libs/contracts/src/site/accuracy.ts';
import { API_INTRODUCTION } from '../src/features/pages/api/introduction.ts';
import { BLOG, GUIDES } from '../src/features/pages/blog/guides.ts';
import { DISCLOSURE } from '../src/features/pages/legal/disclosure.ts';
import { GDPR } from '../src/features/pages/legal/gdpr.ts';
import { PRIVACY } from '../src/features/pages/legal/privacy.ts';
import { TERMS } from '../src/features/pages/legal/terms.ts';
import { articleHtml, link, tag, textsHtml } from './plain-html.js';
import { readRoutes } from './routes.js';

const dollars = ({ cents }) => `$${(cents / 100).toFixed(2)}`;
const FACTS = { ...formatAccuracy('en'), pro: dollars(OFFERS.pro_monthly), family: dollars(OFFERS.family_monthly) };

function english(area) {
  const file = new URL(`../src/shared/i18n/${area ? `areas/${area}/` : ''}en.json`, import.meta.url);
  const text = readFileSync(file, 'utf8').replace(/<\/?b>/g, '');
  return JSON.parse(text.replace(/\{\{(\w+)\}\}/g, (placeholder, name) => FACTS[name] ?? placeholder));
}

function page(path, title, description, body = '') {
  if (!title || !description) throw new Error(`${path} has no title or description for crawlers.`);
  return { path, title, description, html: tag('h1', title) + tag('p', description) + body };
}

function productPage(path, title, { lead, ...rest }) {
  const sections = Object.values(rest).filter((part) => part.items);
  return page(path, title, lead, textsHtml(sections));
}

const articlePage = (path, article) => page(path, article.title, article.lead, articleHtml(article));

function publicPages() {
  const [main, texts, help, landing, recovery] = ['', 'pages', 'help', 'landing', 'recovery'].map(english);
  const { pages: names, ...footer } = main.footer;
  const { title: heading, lead, ...promises } = main.hero;
  const devices = english('devices');
  const faq = english('faq').entries;
  const questions = Object.values(faq).map(({ question, answer }) => ({ title: question, answer }));
  const guides = Object.entries(GUIDES).map(([slug, guide]) => articlePage(`/security-blog/${slug}`, guide));
  const guideLinks = guides.map(
    ({ path, title, description }) => `<h2>${link(path, title)}</h2>${tag('p', description)}`,
  );
  return [
    { ...page('/', heading, lead, textsHtml([promises, landing.protect, landing.features])), title: main.page.title },
    productPage('/ai-scan-engine', names.engine, texts.engine),
    productPage('/real-time-protection', names.realTime, texts.realTime),
    productPage('/scamsieve-pro', names.pro, texts.pro),
    productPage('/enterprise-solutions', names.enterprise, texts.enterprise),
    productPage('/mobile-app', names.mobile, texts.mobile),
    productPage('/about-scamsieve', names.about, texts.about),
    productPage('/our-mission', names.mission, texts.mission),
    productPage('/careers', names.careers, texts.careers),
    productPage('/partners', names.partners, texts.partners),
    page('/extension', main.page.browserExtension, devices.lead, textsHtml(devices.features)),
    page('/help-center', names.help, help.lead, textsHtml([questions, help.topics])),
    page('/pricing', main.plans.title, main.plans.lead, textsHtml([faq.price.answer, texts.pro.features])),
    page('/report', main.report.title, main.report.lead, textsHtml(faq.reporting.answer)),
    page('/appeal', footer.appeal, english('appeals').lead),
    page('/recovery', recovery.title, recovery.intro, textsHtml(faq.scammed.answer)),
    page('/scam-database', footer.database, english('database').lead, textsHtml(english('database').caution)),
    page('/threat-intelligence', footer.trends, english('live').text),
    page('/affiliate', names.affiliate, english('affiliate').text, textsHtml(english('affiliate').benefits.terms)),
    page('/contact', names.contact, help.more.text, textsHtml(english('support').contact.urgentText)),
    page('/cookie-settings', names.cookies, english('cookies').text, textsHtml(english('cookies').analyticsText)),
    page('/security-blog', BLOG.title, BLOG.lead, guideLinks.join('')),
    ...guides,
    articlePage('/api-documentation', API_INTRODUCTION),
    articlePage('/privacy-policy', PRIVACY),
    articlePage('/terms-of-service', TERMS),
    articlePage('/gdpr-compliance', GDPR),
    articlePage('/responsible-disclosure', DISCLOSURE),
  ];
}

/** Writes pages.json, from which the gateway knows which pages exist and what to show of them without JavaScript. */
export const pageIndex = {
  name: 'page-index',
  generateBundle() {
    // The guides are listed one by one, so that an unknown one is not found.
    const routes = readRoutes().filter((route) => route !== '/security-blog/:slug');
    this.emitFile({ type: 'asset', fileName: 'pages.json', source: JSON.stringify({ routes, pages: publicPages() }) });
  },
};
